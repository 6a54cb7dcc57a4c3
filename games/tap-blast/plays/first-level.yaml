# "gspc test" plays this on the built game. For its pictures: gspc play --script plays/first-level.yaml --out out/shots
steps:
  - solve: 1
  - expect: {play.score: {min: 1}}
  - press: undo
  - expect: {play.score: 0}
  - solve: all
  - expect: {page: page.won}
  - shot: won
  - reopen: 60000 # killed, and opened again a minute later
  - expect: {level.number: 2}
