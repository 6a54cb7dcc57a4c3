# A rubbery bump and its rebound, high enough for a phone's speaker.
version: 1
volume: 0.6
sampleRate: 11025
tones:
  - { wave: triangle, pitch: 392, endPitch: 220, length: 110, attack: 2, decay: 80 }
  - { wave: noise, pitch: 700, length: 30, attack: 2, gain: 0.6 }
  - { wave: triangle, pitch: 311, endPitch: 220, start: 85, length: 90, decay: 70, gain: 0.45 }
