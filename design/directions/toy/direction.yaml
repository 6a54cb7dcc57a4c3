version: 1
name: 积木轨道屋
progression: band

themes:
  lagoon: {name: 积木黄盒, label: 轻松, anchors: [0, 2, 3, 5, 4, 8, 10]}
  apricot: {name: 蓝色装配台, label: 进阶, anchors: [1, 0, 4, 3, 9, 6, 11]}
  lavender: {name: 橘红工坊, label: 烧脑, anchors: [2, 3, 1, 7, 10, 5, 8]}
  rose: {name: 绿毯小城, label: 挑战, anchors: [0, 1, 2, 4, 6, 9, 11]}
  midnight: {name: 太空玩具柜, label: 每周挑战, anchors: [1, 4, 0, 6, 10, 3, 8]}

art:
  margin: 0.36
  # A wooden base, seen a little from the front.
  tray:
    - {shape: tile, size: 1.2, round: 0.14, at: [0, 0.16], fill: color.art.woodSide,
       when: &round {tile: [hexagon, circle]}}
    - {shape: tile, size: 1.2, round: 0.14, fill: color.art.wood, when: *round}
    - {shape: tile, size: 1.38, round: 0.55, at: [0, 0.2], fill: color.art.woodSide, when: &square {tile: [square]}}
    - {shape: tile, size: 1.38, round: 0.55, fill: color.art.wood, when: *square}
    - {shape: tile, size: 1.12, round: 0.42, fill: color.board, when: *square}
  cell:
    - {shape: tile, grow: {radii: 0, min: 0.2}, fill: color.board, when: *round}
    - {shape: tile, stroke: color.boardGrid, width: {radii: 0.024, min: 1}, when: *round}
    - {shape: tile, size: 0.86, round: 0.3, fill: {from: color.board, to: color.boardGrid, by: 0.2}, when: *square}
  track:
    inset: {radii: 0.1, min: 2.5}
    line:
      - {stroke: color.trackHalo, width: {radii: 0.16, min: 4}}
      - {stroke: color.track, width: {radii: 0.1, min: 2.5}, role: track}
  route:
    open:
      line:
        - {stroke: {from: face, to: color.art.shade, by: 0.35}, width: {radii: 0.32, min: 7}}
        - {stroke: face, width: {radii: 0.2, min: 4}}
    blocked:
      line:
        - {stroke: {from: color.art.blocked, to: color.art.shade, by: 0.35}, width: {radii: 0.32, min: 7}}
        - {stroke: color.art.blocked, width: {radii: 0.2, min: 4}}
      end:
        - {shape: circle, size: 0.26, fill: color.art.blocked, stroke: color.art.light, width: 0.05}
        - {shape: line, points: [[-0.12, 0], [0.12, 0]], stroke: color.art.light, width: 0.08}
  pieceScale: {hexagon: 0.985, square: 0.96}
  piece:
    - {shape: tile, size: 0.94, round: 0.26, at: [0, 0.09], fill: &side {from: face, to: color.art.shade, by: 0.3}}
    - {shape: tile, size: 0.94, round: 0.26, fill: {from: face, to: color.art.shade, by: 0.08}, stroke: *side,
       width: 0.03}
    # A pale brick with no mark is told from the board by its outline.
    - {shape: tile, size: 0.94, round: 0.26, stroke: {from: face, to: color.art.shade, by: 0.5},
       width: {radii: 0.045, min: 1.2}, when: {mark: [none]}}
    - {shape: tile, size: 0.83, round: 0.26, at: [0, -0.06], fill: face, role: piece}
    - {shape: line, size: 0.75, at: [0, -0.06], points: [[-0.9, -0.17], [-0.5, -0.87], [0.3, -0.87]], round: 0.2,
       stroke: &glint {from: face, to: color.art.light, by: 0.5}, width: 0.045, when: {tile: [hexagon]}}
    - {shape: line, size: 0.75, at: [0, -0.06], points: [[-0.85, 0], [-0.85, -0.85], [0.2, -0.85]], round: 0.26,
       stroke: *glint, width: 0.05, when: {tile: [square]}}
    - {shape: circle, size: 0.64, at: [0, -0.06], arc: [190, 280], stroke: *glint, width: 0.045, when: {tile: [circle]}}
    # The stud.
    - {shape: circle, size: 0.5, at: [0, 0.02], fill: {from: face, to: color.art.shade, by: 0.16}}
    - {shape: circle, size: 0.5, at: [0, -0.04], fill: {from: face, to: color.art.light, by: 0.11}}
    - {shape: arrow, size: 0.56, at: [0, -0.04], round: 0.1, fill: mark, role: mark}
    - {shape: symbol, size: 0.35, at: [0, -0.04], round: 0.2, fill: mark, role: mark}
  hint:
    - {shape: tile, size: 1.28, round: 0.3, at: [0, 0.04], fill: color.art.hint, stroke: color.art.woodSide,
       width: 0.05, when: &single {tile: [hexagon, circle]}}
    - {shape: tile, size: 1.07, round: 0.28, at: [0, 0.04], fill: color.art.light, when: *single}
    - {shape: tile, size: 1.18, round: 0.16, at: [0, 0.04], fill: color.art.hint, when: {tile: [square]}}
  queued:
    - {shape: tile, size: 1.12, round: 0.28, at: [0, 0.04], fill: color.art.light, stroke: *side, width: 0.05}
  impact:
    - {shape: polygon, size: 0.48, round: 0.15, fill: color.art.hint, stroke: color.art.light, width: 0.06,
       points: [[0, -1], [0.3, -0.4], [0.95, -0.3], [0.48, 0.16], [0.59, 0.8], [0, 0.5], [-0.59, 0.8], [-0.48, 0.16],
                [-0.95, -0.3], [-0.3, -0.4]]}
  effects:
    vanish:
      effect: shatter
      count: 6
      reach: 1.3
      spin: 150
      fall: 0.5
      fragment:
        - {shape: polygon, size: [0.24, 0.17], at: [0, 0.07], points: &brick [[-1, -1], [1, -1], [1, 1], [-1, 1]],
           round: 0.4, fill: *side}
        - {shape: polygon, size: [0.24, 0.17], points: *brick, round: 0.4, fill: face}
        - {shape: circle, size: 0.08, fill: *glint}
    entrance: {effect: wave, spread: 0.55}
    celebrate: {effect: ripple, swell: 0, glow: [{shape: tile, size: 0.95, fill: color.art.hint, alpha: 0.5}]}
