id: ui.result
type: style
title: Result card
refines: ui.dialog
resolution: L4
context: It cannot be dismissed, since the level behind it is over. Each result has one strong action.
bind:
  dismissible: false
  scrim: color.result.scrim
  focus: color.result.title
  fill: color.result.fill
  color: color.result.text
  width: 320
  padding: space.6
  gap: space.3
  when: [{if: screen.short, padding: [space.3, space.6], gap: space.2}]
---
id: ui.result.title
type: style
resolution: L4
bind: {kind: label, fontSize: font.title, weight: bold, color: color.result.title}
---
id: page.won
type: page
title: Win
refines: ui.result
resolution: L4
context: A win short of three stars says what the third would take.
bind:
  label: won.title
  when: [{if: [screen.landscape, screen.short], axis: grid, columns: 2, width: 560, padding: space.4, gap: space.4}]
  children:
    - use: ui.result.half
      name: praise
      children:
        - kind: stack
          name: prize
          children:
            - kind: image
              name: rays
              sprite: ui/rays
              size: size.rays
              anchor: center
              color: color.result.rays
              decorative: true
              enter: {effect: spin, duration: motion.notice}
            - ui.confetti
            - kind: row
              name: stars
              align: end
              gap: space.2
              children:
                - {use: ui.result.star, name: star1, props: {earned: result.star1, delay: motion.star1}}
                - use: ui.result.star
                  name: star2
                  props: {earned: result.star2, delay: motion.star2, size: size.starLarge}
                - {use: ui.result.star, name: star3, props: {earned: result.star3, delay: motion.star3}}
        - {use: ui.result.title, name: title, text: won.title, when: [{if: not level.hasNext, text: won.finished}]}
        - kind: grid
          name: figures
          columns: 3
          children:
            - {use: ui.result.figure, name: score, props: {value: play.score, caption: result.scoreCaption}}
            - {use: ui.result.figure, name: spared, props: {value: play.moves, caption: result.sparedCaption}}
            - {use: ui.result.figure, name: largest, props: {value: result.largest, caption: result.largestCaption}}
        - {kind: label, name: advice, text: won.forThreeStars, visible: not result.star3}
    - use: ui.result.half
      name: choices
      children:
        - {use: ui.button.primary, name: next, text: won.next, action: level.next, key: Enter, visible: level.hasNext}
        - kind: grid
          name: more
          columns: 2
          gap: space.3
          padding: [shadow.button, 0, 0, 0]
          children:
            - {use: ui.result.button, name: replay, text: result.replay, action: level.restart}
            - {use: ui.result.button, name: levels, text: result.levels, open: page.levels}
        - {use: ui.result.button, name: share, icon: icons/share, text: result.share, action: host.share,
           visible: [host.canShare, not screen.short]}
---
id: page.lost
type: page
title: Loss
refines: ui.result
resolution: L4
context: It shows how near the goal was, and offers the last move back.
bind:
  label: lost.title
  children:
    - kind: row
      name: sockets
      justify: center
      gap: space.1
      decorative: true
      children: [{kind: image, name: socket, sprite: ui/star, size: 44, color: color.star.off, copies: 3}]
    - {use: ui.result.title, name: title, text: lost.title, when: [{if: play.exhausted, text: lost.exhausted}]}
    - ui.meter
    - {kind: label, name: shortfall, text: lost.shortfall, fontSize: font.button}
    - {use: ui.button.primary, name: retry, text: lost.retry, action: level.restart, key: Enter}
    - kind: grid
      name: more
      columns: 2
      gap: space.3
      padding: [shadow.button, 0, 0, 0]
      children:
        - {use: ui.result.button, name: undo, text: lost.undo, action: level.undo}
        - {use: ui.result.button, name: levels, text: result.levels, open: page.levels}
---
id: ui.result.figure
type: ui
title: Figure
resolution: L4
bind:
  kind: column
  children:
    - {use: ui.result.title, text: $value}
    - {kind: label, text: $caption, fontSize: font.label}
---
id: ui.result.half
type: style
resolution: L4
context: On a phone held sideways the card's two halves stand side by side.
bind:
  kind: column
  justify: center
  gap: space.3
  when: [{if: screen.short, gap: space.2}]
---
id: ui.result.button
type: style
refines: ui.button.secondary
resolution: L4
bind: {fill: color.result.button, color: color.result.onButton}
---
id: ui.result.star
type: ui
title: Star
resolution: L4
context: An empty socket, and over it the gold star if it was earned.
bind:
  kind: stack
  props: {size: size.star}
  size: $size
  children:
    - {kind: image, sprite: ui/star, size: $size, color: color.star.off, decorative: true}
    - kind: stack
      anchor: center
      visible: $earned
      enter: {effect: pop, duration: motion.star, delay: $delay}
      children:
        - {kind: image, sprite: ui/glow, size: 120, anchor: center, color: color.star.glow, decorative: true}
        - {kind: image, sprite: ui/star, size: $size, color: color.star.on, decorative: true}
---
id: ui.confetti
type: ui
title: Confetti
resolution: L4
context: Thrown once from behind the stars, in the pieces' own colours.
bind:
  kind: stack
  anchor: center
  visible: layout.confetti
  decorative: true
  children:
    - {use: ui.confetti.scrap, fill: pigment.0.face}
    - {use: ui.confetti.scrap, fill: pigment.4.face}
    - {use: ui.confetti.scrap, fill: pigment.5.face}
    - {use: ui.confetti.scrap, fill: color.star.on}
    - {use: ui.confetti.scrap, fill: pigment.1.face, size: 8, radius: radius.round}
---
id: ui.confetti.scrap
type: style
resolution: L4
bind:
  kind: stack
  copies: 8
  anchor: center
  width: 8
  height: 14
  radius: 3
  enter: {effect: scatter, duration: motion.confetti, delay: motion.star1}
