/** The vertices and indices of one draw call, as they are sent to the device. */

/** x, y, u and v as floats, then the colour as four bytes. */
export const WORDS_PER_VERTEX = 5;
/** Indices have 16 bits. */
export const MOST_VERTICES = 65535;
/** No shape has more. */
const INDICES_PER_VERTEX = 3;

/** Where a shape lies in the arrays. */
export interface Stretch {
  readonly firstVertex: number;
  readonly firstIndex: number;
  readonly vertexCount: number;
  readonly indexCount: number;
}

export class Triangles {
  floats = new Float32Array(0);
  indices = new Uint16Array(0);
  vertexCount = 0;
  indexCount = 0;
  /** Of the vertices that follow. */
  color = 0;
  private words = new Int32Array(0);

  /** Makes sure of room for so many more vertices. False if they would be too many for one draw call. */
  reserve(vertices: number): boolean {
    const needed = this.vertexCount + vertices;
    if (needed > MOST_VERTICES) return false;
    if (needed * WORDS_PER_VERTEX <= this.words.length) return true;
    const { words, indices } = this;
    const capacity = Math.min(2 * needed, MOST_VERTICES);
    this.words = new Int32Array(capacity * WORDS_PER_VERTEX);
    this.words.set(words);
    this.floats = new Float32Array(this.words.buffer);
    this.indices = new Uint16Array(capacity * INDICES_PER_VERTEX);
    this.indices.set(indices);
    return true;
  }

  /** Returns its index. */
  vertex(x: number, y: number, u: number, v: number): number {
    const { floats } = this;
    const at = this.vertexCount * WORDS_PER_VERTEX;
    floats[at] = x;
    floats[at + 1] = y;
    floats[at + 2] = u;
    floats[at + 3] = v;
    this.words[at + 4] = this.color;
    return this.vertexCount++;
  }

  triangle(first: number, second: number, third: number): void {
    const { indices, indexCount } = this;
    indices[indexCount] = first;
    indices[indexCount + 1] = second;
    indices[indexCount + 2] = third;
    this.indexCount = indexCount + 3;
  }

  /** Joins one pair of vertices to the next. */
  quad(left: number, right: number, nextLeft: number, nextRight: number): void {
    this.triangle(left, right, nextLeft);
    this.triangle(right, nextRight, nextLeft);
  }

  /** Adds a copy of an earlier shape, moved. */
  repeat({ firstVertex, firstIndex, vertexCount, indexCount }: Stretch, dx: number, dy: number): void {
    const { floats, indices } = this;
    const start = this.vertexCount * WORDS_PER_VERTEX;
    const end = start + vertexCount * WORDS_PER_VERTEX;
    this.words.copyWithin(start, firstVertex * WORDS_PER_VERTEX, (firstVertex + vertexCount) * WORDS_PER_VERTEX);
    for (let at = start; at < end; at += WORDS_PER_VERTEX) {
      floats[at] += dx;
      floats[at + 1] += dy;
    }
    const shift = this.vertexCount - firstVertex;
    const next = this.indexCount;
    for (let index = 0; index < indexCount; index++) indices[next + index] = indices[firstIndex + index] + shift;
    this.vertexCount += vertexCount;
    this.indexCount += indexCount;
  }

  clear(): void {
    this.vertexCount = 0;
    this.indexCount = 0;
  }
}
