id: page.play
type: page
title: Play
resolution: L4
context: |
  Moves and score stand side by side above the board, since every choice weighs one against the other. The tools are
  under the thumb. On a phone held sideways the three parts stand in a row, and the board takes the height.
with: [game.tap-blast, feedback.press]
bind:
  kind: page
  fill: color.background
  sheen: color.scene.sheen
  shade: color.scene.shade
  padding: [space.2, 0]
  when: [{if: [screen.landscape, screen.short], axis: row, align: stretch, padding: space.2}]
  children:
    - ui.hud
    - {kind: board, name: board, when: [{if: [screen.landscape, screen.short], width: 380, minWidth: 284, grow: 1}]}
    - ui.tools
---
id: ui.hud
type: ui
title: Heads-up display
resolution: L4
bind:
  kind: column
  maxWidth: size.column
  padding: [0, space.3]
  gap: space.3
  when:
    - {if: screen.short, gap: 6}
    - {if: [screen.landscape, screen.short], width: 280, minWidth: 200, gap: space.2, padding: 0}
  children:
    - kind: row
      name: header
      gap: space.1
      children:
        - {use: ui.button.nav, name: levels, icon: icons/levels, label: play.levels, open: page.levels, key: L}
        - kind: column
          grow: 1
          children:
            - kind: label
              name: levelNumber
              text: play.level
              fontSize: font.level
              weight: bold
              when: [{if: screen.short, fontSize: font.title}, {if: [screen.landscape, screen.short], fontSize: 20}]
            - {kind: label, name: levelName, text: play.name, fontSize: font.label}
        - {use: ui.button.nav, name: settings, icon: icons/settings, label: play.settings, open: page.settings, key: S}
    - kind: row
      name: scoreboard
      align: stretch
      gap: space.2
      when: [{if: [screen.landscape, screen.short], axis: column}]
      children: [ui.moves, ui.score]
    # The notice is anchored in a slot of fixed height, so that the board stays still when it comes and goes.
    - {kind: stack, name: noticeSlot, height: 32, children: [ui.notice]}
---
id: ui.card
type: style
title: Scoreboard card
resolution: L4
bind:
  kind: column
  justify: center
  padding: [space.2, space.3]
  radius: radius.control
  fill: color.surface
  color: color.textPrimary
  border: border.counter
  borderColor: color.counter.border
  shadow: color.nav.shadow
  shadowOffset: shadow.nav
  softShadow: color.nav.softShadow
  elevation: elevation.nav
---
id: ui.moves
type: ui
title: Moves left
refines: ui.card
resolution: L4
bind:
  minWidth: 68
  padding: [2, space.1, 6, space.1]
  when:
    - {if: play.lowMoves, fill: color.warningSurface, color: color.warning}
    - {if: [screen.landscape, screen.short], axis: row, gap: space.2, padding: space.1}
  children:
    - kind: label
      name: movesLeft
      text: play.moves
      fontSize: font.counter
      weight: bold
      when: [{if: screen.short, fontSize: font.title}]
    - {kind: label, name: movesCaption, text: play.movesCaption, fontSize: font.label}
---
id: ui.score
type: ui
title: Score and goal
refines: ui.card
resolution: L4
bind:
  grow: 1
  gap: space.1
  when: [{if: screen.short, padding: [space.1, space.3, space.2, space.3], gap: 0}]
  children:
    - kind: row
      gap: 6
      children:
        - ui.score.value
        - {kind: label, name: goal, text: play.goal, grow: 1, textAlign: start, color: color.textSecondary}
        - ui.stars-in-reach
    - ui.meter
---
id: ui.score.value
type: ui
resolution: L4
bind:
  kind: label
  text: play.score
  fontSize: font.title
  weight: bold
  when: [{if: [screen.landscape, not screen.wide], fontSize: font.button}]
---
id: ui.meter
type: ui
title: Goal meter
resolution: L4
bind:
  kind: column
  align: start
  radius: radius.small
  fill: color.meter.track
  children:
    - {kind: stack, name: meterFill, height: 12, fraction: play.progress, radius: radius.small, fill: color.meter.fill}
---
id: ui.stars-in-reach
type: ui
title: Stars in reach
resolution: L4
context: What a win would still be worth. They go out one by one as the moves run down.
bind:
  kind: row
  children:
    - {use: ui.small-star, name: firstStar, props: {lit: not result.lost}}
    - {use: ui.small-star, name: secondStar, props: {lit: play.twoStarsInReach}}
    - {use: ui.small-star, name: thirdStar, props: {lit: play.threeStarsInReach}}
---
id: ui.small-star
type: style
resolution: L4
bind:
  kind: image
  sprite: ui/star
  size: 18
  color: color.disabled
  decorative: true
  when: [{if: $lit, color: color.star.on}]
---
id: ui.notice
type: ui
title: Notice
resolution: L4
context: One line of help above the board. A lesson stays until the first move; anything else goes by itself.
bind:
  kind: column
  anchor: top
  visible: notice.shown
  enter: {effect: fade, duration: motion.fade}
  children:
    # The tail reaches a pixel under the plate, so that no seam shows between them.
    - kind: stack
      name: tailSlot
      height: 6
      visible: layout.noticeBubble
      children: [{kind: image, sprite: ui/tail, width: 14, height: 7, anchor: top, color: color.notice.fill,
                  decorative: true}]
    - kind: row
      padding: [6, space.3]
      gap: space.2
      radius: radius.notice
      fill: color.notice.fill
      color: color.notice.text
      border: border.notice
      borderColor: color.notice.border
      children:
        - {kind: stack, name: dot, size: 8, radius: radius.round, fill: color.accent, decorative: true,
           visible: layout.noticeBubble}
        - {kind: label, text: play.notice}
---
id: ui.tools
type: ui
title: Tools
resolution: L4
bind:
  kind: row
  justify: center
  gap: space.4
  padding: [space.2, 0]
  when:
    - {if: screen.short, padding: 0}
    - {if: [screen.landscape, screen.short], axis: column, width: 68, align: center, gap: space.1}
  children:
    - use: ui.button.tool
      name: undo
      icon: icons/undo
      text: play.undo
      action: level.undo
      key: Z
      enabled: level.canUndo
      props: {disc: color.undo.fill, glyph: color.undo.icon}
    - use: ui.button.tool
      name: restart
      icon: icons/restart
      text: play.restart
      action: level.restart
      key: R
      props: {disc: color.restart.fill, glyph: color.restart.icon}
    - use: ui.button.tool
      name: hint
      icon: icons/hint
      text: play.hint
      action: level.hint
      key: H
      props: {disc: color.hint.fill, glyph: color.hint.icon, badge: play.ad, badged: host.ad}
