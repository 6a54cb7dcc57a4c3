version: 1
name: 轻线纸境
progression: band

themes:
  lagoon: {name: 雾蓝信纸, label: 轻松, anchors: [0, 1, 2, 3, 4, 5, 7]}
  apricot: {name: 暖砂手札, label: 进阶, anchors: [0, 1, 3, 6, 8, 9, 4]}
  lavender: {name: 鼠尾草页, label: 烧脑, anchors: [1, 2, 3, 5, 9, 10, 0]}
  rose: {name: 石墨练习, label: 挑战, anchors: [0, 1, 4, 6, 7, 10, 11]}
  midnight: {name: 夜航图纸, label: 每周挑战, anchors: [0, 2, 3, 4, 5, 8, 10]}

art:
  margin: 0.06
  cell:
    - {shape: tile, size: 0.97, fill: color.board, stroke: color.boardGrid, width: {radii: 0.025, min: 0.4}}
  track:
    inset: {radii: 0.12, min: 2}
    line:
      # The token is as pale as the edges of the controls, which share it. Ink brings it to 3:1.
      - {stroke: {from: color.track, to: color.ink, by: 0.36}, width: {radii: 0.065, min: 1.2}, role: track}
  route:
    open:
      line:
        - {stroke: face, width: {radii: 0.14, min: 3}}
      end:
        - {shape: circle, size: 0.11, fill: color.board, stroke: face, width: {radii: 0.06, min: 1}}
    blocked:
      line:
        - {stroke: color.art.blocked, width: {radii: 0.14, min: 3}}
      end:
        - {shape: circle, size: 0.13, fill: color.art.blocked}
  piece:
    - {shape: tile, size: 0.88, fill: face, stroke: color.art.edge, width: 0.035, role: piece}
    - {shape: arrow, points: [[-0.3, 0], [0.3, 0]], stroke: mark, width: {radii: 0.09, min: 1.4}, role: mark}
    - {shape: arrow, points: [[0.08, -0.17], [0.3, 0], [0.08, 0.17]], stroke: mark, width: {radii: 0.09, min: 1.4}}
    - {shape: symbol, size: 0.38, stroke: mark, width: {radii: 0.075, min: 1.2}, role: mark}
  hint:
    - {shape: tile, size: 1.14, fill: {from: color.art.hint, to: color.board, by: 0.65}, stroke: color.art.hint,
       width: {radii: 0.07, min: 2}, when: {tile: [hexagon, circle]}}
    - {shape: tile, size: 1.04, fill: color.art.hint, when: {tile: [square]}}
  queued:
    - {shape: tile, size: 1.02, stroke: face, width: {radii: 0.04, min: 1}}
  impact:
    - {shape: circle, size: 0.22, fill: color.board, stroke: color.art.blocked, width: {radii: 0.06, min: 1.2}}
    - {shape: circle, size: 0.4, stroke: color.art.blocked, width: {radii: 0.03, min: 0.7}}
  effects:
    vanish:
      effect: shatter
      count: 6
      reach: 1.25
      fragment:
        - {shape: line, points: [[-0.2, 0], [0.2, 0]], stroke: face, width: 0.09}
    entrance: {effect: wave, spread: 0.55}
    celebrate: {effect: ripple, swell: 0, glow: [{shape: tile, size: 0.94, fill: color.boardGrid}]}
