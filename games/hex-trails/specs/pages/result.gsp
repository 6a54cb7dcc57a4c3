id: page.result
type: page
title: Result
refines: ui.dialog
resolution: L4
context: Three stars arrive one after another. There is one strong action, and it leads onwards.
bind:
  label: result.title
  dismissible: false
  scrim: color.result.scrim
  focus: color.result.title
  fill: color.result.fill
  color: color.result.text
  width: 320
  padding: space.6
  gap: space.3
  when:
    - {if: screen.short, padding: [space.3, space.6], gap: space.2}
    - {if: [screen.landscape, screen.short], axis: grid, columns: 2, width: 560, padding: space.4, gap: space.4}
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
        - kind: label
          name: title
          text: result.title
          fontSize: font.title
          weight: bold
          color: color.result.title
          when: [{if: not level.hasNext, text: result.finished}]
        - {kind: label, name: summary, text: result.summary, when: [{if: play.turns, text: result.summaryWithTurns}]}
    - use: ui.result.half
      name: choices
      children:
        - ui.button.next
        - kind: grid
          name: more
          columns: 2
          gap: space.3
          padding: [shadow.button, 0, 0, 0]
          children:
            - {use: ui.result.button, name: replay, text: result.replay, action: level.restart, key: R}
            - {use: ui.result.button, name: levels, text: result.levels, open: page.levels, key: L}
        - {use: ui.result.button, name: share, icon: icons/share, text: result.share, action: host.share,
           visible: [host.canShare, not screen.short]}
---
id: ui.button.next
type: ui
refines: ui.button.primary
resolution: L4
bind: {text: result.next, action: level.next, key: Enter, visible: level.hasNext}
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
