# "gspc test" plays this on the built game. For its pictures: gspc play --script plays/first-level.yaml --out out/shots
steps:
  - shot: start
  - solve: all # the level's own solution
  - expect: {result.won: true}
  - shot: won
  - press: next # a control of the top page, by its name in specs/
  - expect: {level.number: 2, level.playing: true}
