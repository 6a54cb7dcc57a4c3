# A bubble bursting.
version: 1
volume: 0.55
tones:
  - { pitch: 420, endPitch: 1250, length: 85, attack: 2, decay: 55 }
  - { wave: noise, pitch: 2200, length: 20, attack: 1, gain: 0.3 }
