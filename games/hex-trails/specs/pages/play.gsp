id: page.play
type: page
title: Play
resolution: L4
context: |
  The board has the middle of the screen to itself. What the player reads is above it, and what they press is below,
  under the thumb. On a phone held sideways the three parts stand side by side.
with: [game.hex-trails, feedback.press, feedback.win]
bind:
  kind: page
  padding: [space.2, 0]
  gap: space.1
  when: [{if: [screen.landscape, screen.short], axis: row, align: stretch}]
  children:
    - ui.hud
    - {kind: board, name: board}
    - ui.controls
---
id: ui.hud
type: ui
title: Heads-up display
resolution: L4
bind:
  kind: column
  maxWidth: size.column
  padding: [0, space.3]
  gap: space.1
  when: [{if: [screen.landscape, screen.short], width: 232, minWidth: 200, gap: space.3}]
  children:
    - kind: row
      name: header
      gap: space.1
      children:
        - ui.button.levels
        - kind: column
          grow: 1
          children:
            - kind: label
              name: levelNumber
              text: play.level
              fontSize: font.level
              weight: bold
              when: [{if: screen.short, fontSize: font.title}]
            - {kind: label, name: levelName, text: play.place, fontSize: font.label}
        - ui.button.settings
    - ui.counter
    # The notice is anchored in a slot of fixed height, so that the board stays still when it comes and goes.
    - {kind: stack, name: noticeSlot, height: size.noticeSlot, children: [ui.notice]}
---
id: ui.counter
type: ui
title: Pieces left
resolution: L4
bind:
  kind: row
  alignSelf: center
  justify: center
  minWidth: 112
  padding: [0, space.5]
  gap: space.2
  radius: radius.round
  fill: color.counter.fill
  color: color.counter.text
  border: border.counter
  borderColor: color.counter.border
  children:
    - {kind: label, name: counterCaption, text: play.left}
    - kind: label
      name: counterValue
      text: play.count
      fontSize: font.counter
      weight: bold
      when: [{if: screen.short, fontSize: font.title}]
---
id: ui.notice
type: ui
title: Notice
resolution: L4
context: One line of help under the counter. A lesson stays until the first move; anything else goes by itself.
bind:
  kind: stack
  anchor: top
  visible: notice.shown
  padding: [6, space.3]
  radius: radius.notice
  fill: color.notice.fill
  color: color.notice.text
  border: border.notice
  borderColor: color.notice.border
  enter: {effect: fade, duration: motion.fade}
  children: [{kind: label, text: play.notice}]
---
id: ui.controls
type: ui
resolution: L4
bind:
  kind: column
  maxWidth: size.column
  justify: center
  padding: [0, space.2]
  gap: space.3
  when: [{if: screen.short, gap: space.1}]
  children:
    - kind: row
      name: turns
      justify: center
      gap: space.4
      visible: play.rotationEnabled
      children: [ui.button.turn-left, ui.button.turn-right]
    - kind: row
      name: tools
      justify: around
      alignSelf: center
      width: 304
      minWidth: 0
      when: [{if: [screen.landscape, screen.short], width: 256}]
      children: [ui.button.undo, ui.button.restart, ui.button.hint]
---
id: ui.button.levels
type: ui
refines: ui.button.nav
resolution: L4
bind: {icon: icons/levels, label: play.levels, open: page.levels}
---
id: ui.button.settings
type: ui
refines: ui.button.nav
resolution: L4
bind: {icon: icons/settings, label: play.settings, open: page.settings}
---
id: ui.button.turn-left
type: ui
refines: ui.button.turn
resolution: L4
with: [mechanic.turn]
bind: {icon: icons/turn-left, text: play.turnLeft, action: play.turnLeft}
---
id: ui.button.turn-right
type: ui
refines: ui.button.turn
resolution: L4
with: [mechanic.turn]
bind: {icon: icons/turn-right, text: play.turnRight, action: play.turnRight}
---
id: ui.button.undo
type: ui
refines: ui.button.tool
resolution: L4
bind:
  icon: icons/undo
  text: play.undo
  action: level.undo
  enabled: level.canUndo
  props: {disc: color.undo.fill, glyph: color.undo.icon}
---
id: ui.button.restart
type: ui
refines: ui.button.tool
resolution: L4
bind:
  icon: icons/restart
  text: play.restart
  action: level.restart
  props: {disc: color.restart.fill, glyph: color.restart.icon}
---
id: ui.button.hint
type: ui
refines: ui.button.tool
resolution: L4
bind:
  icon: icons/hint
  text: play.hint
  action: level.hint
  props: {disc: color.hint.fill, glyph: color.hint.icon}
