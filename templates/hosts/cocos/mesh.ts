/**
 * Shows triangles among the UI's nodes, in one draw call. A Graphics would hold 2.36 MB however little it drew, take no
 * texture, and draw each stroke a pixel too thin.
 */

import {
  _decorator,
  builtinResMgr,
  director,
  gfx,
  Material,
  ModelRenderer,
  pipeline,
  RenderingSubMesh,
  renderer,
  type SpriteFrame,
} from 'cc';
import { type Triangles, WORDS_PER_VERTEX } from './triangles';

const { ccclass } = _decorator;

const VERTEX_BYTES = 4 * WORDS_PER_VERTEX;
const INDEX_BYTES = 2;
/** A buffer that has to grow takes this much more than it needs. */
const HEADROOM = 1.25;

/** Its node also needs a UIMeshRenderer, which draws the model in its turn and within any Mask. */
@ccclass('GspcMesh')
export class Mesh extends ModelRenderer {
  private geometry: RenderingSubMesh | null = null;
  private texture: gfx.Texture | null = null;

  /** `frame` stands for its texture. */
  show({ floats, indices, vertexCount, indexCount }: Triangles, frame: SpriteFrame): void {
    this.geometry ??= this.createModel();
    send(this.geometry.vertexBuffers[0], floats.subarray(0, vertexCount * WORDS_PER_VERTEX));
    // Some devices take only whole words.
    send(this.geometry.indexBuffer as gfx.Buffer, indices.subarray(0, indexCount + (indexCount % 2)));
    const { inputAssembler, descriptorSet } = this._models[0].subModels[0];
    inputAssembler.vertexCount = vertexCount;
    inputAssembler.indexCount = indexCount;
    const texture = frame.getGFXTexture();
    if (!texture || texture === this.texture) return;
    this.texture = texture;
    descriptorSet.bindTexture(pipeline.ModelLocalBindings.SAMPLER_SPRITE, texture);
    descriptorSet.bindSampler(pipeline.ModelLocalBindings.SAMPLER_SPRITE, frame.getGFXSampler());
    descriptorSet.update();
  }

  protected override onDestroy(): void {
    for (const model of this._models.splice(0)) director.root?.destroyModel(model);
    this.geometry?.destroy();
    this.sharedMaterial?.destroy();
  }

  private createModel(): RenderingSubMesh {
    const root = director.root as NonNullable<typeof director.root>;
    const { Attribute, AttributeName, BufferInfo, BufferUsageBit, Format, MemoryUsageBit } = gfx;
    const buffer = (usage: gfx.BufferUsageBit, stride: number): gfx.Buffer => {
      const memory = MemoryUsageBit.HOST | MemoryUsageBit.DEVICE;
      return root.device.createBuffer(new BufferInfo(usage | BufferUsageBit.TRANSFER_DST, memory, 2 * stride, stride));
    };
    const attributes = [
      new Attribute(AttributeName.ATTR_POSITION, Format.RG32F),
      new Attribute(AttributeName.ATTR_TEX_COORD, Format.RG32F),
      new Attribute(AttributeName.ATTR_COLOR, Format.RGBA8, true),
    ];
    const [vertices, indices] = [
      buffer(BufferUsageBit.VERTEX, VERTEX_BYTES),
      buffer(BufferUsageBit.INDEX, INDEX_BYTES),
    ];
    const geometry = new RenderingSubMesh([vertices], attributes, gfx.PrimitiveMode.TRIANGLE_LIST, indices);
    const material = new Material();
    material.copy(builtinResMgr.get<Material>('ui-sprite-material'), { defines: { USE_LOCAL: true } });
    this.setSharedMaterial(material, 0);
    const model = root.createModel<renderer.scene.Model>(renderer.scene.Model);
    model.node = this.node;
    model.transform = this.node;
    model.initSubModel(0, geometry, material);
    this._models.push(model);
    return geometry;
  }
}

function send(buffer: gfx.Buffer, values: Float32Array | Uint16Array): void {
  const bytes = values.byteLength;
  if (bytes > buffer.size) buffer.resize(Math.ceil((bytes * HEADROOM) / VERTEX_BYTES) * VERTEX_BYTES);
  buffer.update(values as unknown as ArrayBuffer, bytes);
}
