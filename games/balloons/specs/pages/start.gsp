id: gspc.start.emblem
type: ui
title: Emblem
resolution: L4
context: A rising chain. It replaces the four tiles of the built-in start screen.
bind:
  kind: stack
  width: 200
  height: 150
  children:
    - {use: ui.emblem.balloon, anchor: bottom-left, text: number.1, props: {face: pigment.0.face, ink: pigment.0.mark}}
    - {use: ui.emblem.balloon, anchor: center, text: number.2, props: {face: pigment.3.face, ink: pigment.3.mark}}
    - {use: ui.emblem.balloon, anchor: top-right, text: number.3, props: {face: pigment.1.face, ink: pigment.1.mark}}
---
id: ui.emblem.balloon
type: style
resolution: L4
bind:
  kind: stack
  enter: {effect: pop, duration: motion.star}
  children:
    - {kind: image, sprite: ui/balloon, width: 70, height: 120, color: $face}
    - kind: stack
      anchor: top
      height: 74
      children: [{kind: label, fontSize: font.counter, weight: bold, color: $ink}]
