# Three gentle steps down.
version: 1
volume: 0.5
sampleRate: 8000
tones:
  - { wave: triangle, pitch: G4, length: 200, attack: 8, decay: 240 }
  - { wave: triangle, pitch: E4, start: 160, length: 200, attack: 8, decay: 240 }
  - { wave: triangle, pitch: C4, endPitch: B3, start: 320, length: 340, attack: 8, decay: 380 }
