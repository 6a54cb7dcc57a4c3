# A quick riffle of cards.
version: 1
volume: 0.4
tones:
  - { wave: noise, pitch: 1100, start: 0, length: 55, attack: 6 }
  - { wave: noise, pitch: 1300, start: 48, length: 55, attack: 6 }
  - { wave: noise, pitch: 1500, start: 96, length: 55, attack: 6 }
  - { wave: noise, pitch: 1700, start: 144, length: 55, attack: 6 }
  - { wave: noise, pitch: 1900, start: 192, length: 55, attack: 6 }
  - { wave: bell, pitch: G5, start: 220, length: 90, gain: 0.3 }
