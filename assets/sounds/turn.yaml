# Two ticks of a ratchet, the second higher.
version: 1
volume: 0.4
tones:
  - { wave: triangle, pitch: D5, length: 55, attack: 2, decay: 35, gain: 0.8 }
  - { wave: triangle, pitch: G5, start: 50, length: 70, attack: 2, decay: 45 }
