id: page.play
type: page
title: Play
resolution: L4
context: |
  The board fills what the heading and the tools leave. The gameplay's view draws it. On a phone held
  sideways the three stand in a row, so that the board takes the height.
with: [feedback.move, feedback.miss, feedback.won]
bind:
  kind: page
  padding: space.3
  gap: space.2
  when:
    - {if: screen.short, padding: [space.2, space.3], gap: space.1}
    - {if: [screen.landscape, screen.short], axis: row, align: stretch, padding: space.2}
  children:
    - ui.hud
    - {kind: board, name: board}
    - ui.tools
---
id: ui.hud
type: ui
resolution: L4
bind:
  kind: column
  gap: space.2
  when: [{if: screen.short, gap: space.1}, {if: [screen.landscape, screen.short], width: 196}]
  children:
    - ui.heading
    # A slot of fixed height, so that the board stays still when a notice comes and goes.
    - {kind: stack, name: noticeSlot, height: 32, children: [ui.notice]}
---
id: ui.heading
type: ui
resolution: L4
bind:
  kind: row
  gap: space.1
  children:
    - {use: ui.button.icon, name: levels, icon: icons/levels, label: levels.title, open: page.levels}
    - kind: column
      grow: 1
      children:
        - {kind: label, name: levelNumber, text: play.level, fontSize: font.title, weight: bold}
        - ui.status
    - {use: ui.button.icon, name: settings, icon: icons/settings, label: settings.title, open: page.settings}
---
id: ui.status
type: ui
resolution: L4
context: Its string shows facts of the gameplay.
bind: {kind: label, text: play.status, fontSize: font.button}
---
id: ui.notice
type: ui
resolution: L4
context: Shows a level's lesson, and whatever the view passes to `notice`.
bind:
  kind: stack
  anchor: top
  visible: notice.shown
  padding: [space.1, space.3]
  radius: radius.notice
  fill: color.notice.fill
  color: color.notice.text
  children: [{kind: label, text: play.notice}]
---
id: ui.tools
type: ui
resolution: L4
bind:
  kind: row
  justify: center
  gap: space.2
  when: [{if: [screen.landscape, screen.short], axis: column}]
  children:
    - {use: ui.button.tool, name: undo, icon: icons/undo, text: play.undo, action: level.undo, enabled: level.canUndo}
    - {use: ui.button.tool, name: restart, icon: icons/restart, text: play.restart, action: level.restart}
    - {use: ui.button.tool, name: hint, icon: icons/hint, text: play.hint, action: level.hint}
