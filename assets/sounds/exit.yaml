# A rising glide with a breath of air, and a chime as it leaves.
version: 1
volume: 0.5
tones:
  - { pitch: G4, endPitch: G5, length: 170, attack: 15, decay: 220 }
  - { wave: noise, pitch: 900, endPitch: 2600, length: 180, attack: 60, gain: 0.25 }
  - { wave: bell, pitch: C6, start: 110, length: 160, decay: 130, gain: 0.6 }
