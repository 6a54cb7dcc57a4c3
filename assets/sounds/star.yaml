# A bright two-note sparkle.
version: 1
volume: 0.45
tones:
  - { wave: bell, pitch: E6, length: 110, attack: 2, gain: 0.7 }
  - { wave: bell, pitch: B6, start: 55, length: 220, attack: 2 }
