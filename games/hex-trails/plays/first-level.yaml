# "gspc test" plays this on the built game. For its pictures: gspc play --script plays/first-level.yaml --out out/shots
steps:
  - shot: start
  - solve: all
  - expect: {result.won: true, play.left: 0}
  - shot: won
  - press: next
  - press: settings
  - press: sound
  - reopen: 60000 # killed, and opened again a minute later
  - expect: {level.number: 2, settings.sound: false}
