version: 1
name: 柔和原色
style: classic
progression: band

themes:
  lagoon: {name: 薄荷浅湾, label: 轻松, anchors: [0, 4, 2]}
  apricot: {name: 杏色午后, label: 进阶, anchors: [5, 7, 4, 9]}
  lavender: {name: 鸢尾花园, label: 烧脑, anchors: [3, 6, 8, 10]}
  rose: {name: 玫瑰暮色, label: 挑战, anchors: [8, 7, 2, 11]}
  midnight: {name: 午夜极光, label: 每周挑战, anchors: [10, 11, 2, 1]}

art:
  margin: 0.26
  tray:
    - {shape: tile, size: 1.26, round: 0.52, fill: color.board, when: &square {tile: [square]}}
  cell:
    # Cells overlap by a fraction of a pixel, which hides the seams that smoothing would leave.
    - {shape: tile, grow: {radii: 0, min: 0.2}, fill: color.board, when: &round {tile: [hexagon, circle]}}
    - {shape: tile, stroke: color.boardGrid, width: {radii: 0.024, min: 1}, role: grid, when: *round}
    # Squares are packed, and lines between them would only be noise.
    - {shape: tile, size: 0.86, round: 0.36, fill: {from: color.board, to: color.boardGrid, by: 0.14}, when: *square}
  track:
    inset: {radii: 0.1, min: 2.5}
    line:
      - {stroke: color.trackHalo, width: {radii: 0.16, min: 4}}
      - {stroke: color.track, width: {radii: 0.1, min: 2.5}, role: track}
  route:
    open:
      line:
        - {stroke: {from: face, to: color.board, by: 0.7}, width: {radii: 0.36, min: 8}}
        - {stroke: {from: face, to: color.art.shade, by: 0.12}, width: {radii: 0.16, min: 3.5}}
    blocked:
      line:
        - {stroke: color.warningSurface, width: {radii: 0.36, min: 8}}
        - {stroke: color.art.blocked, width: {radii: 0.16, min: 3.5}}
      end:
        - {shape: circle, size: 0.2, fill: color.art.blocked}
  pieceScale: {hexagon: 0.985, square: 0.94}
  piece:
    - {shape: tile, round: 0.24, fill: face, role: piece, when: *round}
    - {shape: tile, round: 0.4, fill: face, role: piece, when: *square}
    # Discs may overlap, and two of one colour would run together.
    - {shape: tile, size: 0.975, stroke: {from: face, to: color.art.shade, by: 0.16}, width: 0.05, when: {tile: [circle]}}
    # A pale piece with no mark is told from the board by its outline.
    - {shape: tile, size: 0.97, round: 0.24, stroke: &outline {from: face, to: color.art.shade, by: 0.38},
       width: &thin {radii: 0.05, min: 1.2}, when: {tile: [hexagon, circle], mark: [none]}}
    - {shape: tile, size: 0.97, round: 0.4, stroke: *outline, width: *thin, when: {tile: [square], mark: [none]}}
    - {shape: arrow, size: 0.58, round: 0.08, fill: mark, role: mark}
    - {shape: symbol, size: 0.44, round: 0.16, fill: mark, role: mark}
  hint:
    - {shape: tile, size: 1.3, round: 0.3, fill: color.art.hint, stroke: color.markDark, width: {radii: 0.04, min: 1},
       when: *round}
    - {shape: tile, size: 1.09, round: 0.26, fill: color.art.light, when: *round}
    # One flat colour, so that the hints of a whole group run together.
    - {shape: tile, size: 1.18, round: 0.2, fill: color.track, when: *square}
  queued:
    - {shape: tile, size: 1.12, round: 0.26, fill: color.art.light, stroke: color.track, width: {radii: 0.05, min: 1}}
  impact:
    - {shape: circle, size: 0.3, fill: color.art.light}
    - {shape: circle, size: 0.17, fill: color.art.blocked}
  effects:
    vanish:
      effect: shatter
      count: 6
      reach: 1.25
      fragment:
        - {shape: circle, size: 0.17, fill: face}
    entrance: {effect: wave, spread: 0.55}
    celebrate: {effect: ripple, swell: 0, glow: [{shape: tile, size: 0.95, fill: color.art.light, alpha: 0.7}]}
