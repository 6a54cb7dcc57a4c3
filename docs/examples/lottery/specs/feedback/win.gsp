id: feedback.win
type: feedback
resolution: L2
context: The prize jumps out of its sector, with confetti and one short vibration.
with: [audio.win]
---
# A placeholder: there will be a sound, and nobody has designed it yet.
id: audio.win
