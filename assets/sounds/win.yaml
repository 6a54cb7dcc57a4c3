# A major arpeggio that lands on a chord.
version: 1
volume: 0.65
tones:
  - { wave: bell, pitch: C5, start: 0, length: 260 }
  - { wave: bell, pitch: E5, start: 90, length: 260 }
  - { wave: bell, pitch: G5, start: 180, length: 260 }
  - { wave: bell, pitch: C6, start: 280, length: 520, decay: 420 }
  - { wave: bell, pitch: E6, start: 290, length: 480, gain: 0.35 }
  - { pitch: G5, start: 280, length: 500, attack: 20, gain: 0.35 }
