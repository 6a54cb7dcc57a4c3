# A soft wooden tick.
version: 1
volume: 0.4
tones:
  - { wave: bell, pitch: 880, endPitch: 740, length: 60, attack: 2, decay: 30 }
