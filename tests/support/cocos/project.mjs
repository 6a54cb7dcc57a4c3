/** Opens a project as the editor would: through its settings and metas, never by knowing what gspc calls things. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { GlobalFonts, loadImage } from '@napi-rs/canvas';
import { Device } from './device.mjs';
import { AudioClip, createEngine, JsonAsset, Registry } from './engine/cc.mjs';
import { Color } from './engine/math.mjs';
import { SpriteAtlas, SpriteFrame, TTFFont } from './engine/renderers.mjs';
import { expandInstances, scriptProperties, serialisedFields } from './engine/scene-graph.mjs';
import { scriptsById } from './engine/ui.mjs';
import { runScripts } from './scripts.mjs';

const EDITOR_FIELDS = new Set(['__type__', '_name', '_objFlags', '__editorExtras__', '_id', '__prefab']);
/** Objects that are only data. */
const INERT = /^(cc\.(SceneAsset|SceneGlobals|PrefabInstance|\w+Info)|CCPropertyOverrideInfo)$/;

export class Project {
  #assets = new Map();
  #metas = new Map();

  static async open(folder, script) {
    const project = new Project(folder, script);
    await project.#importAtlases();
    return project;
  }

  constructor(folder, script) {
    this.folder = folder;
    for (const name of readdirSync(join(folder, 'assets'), { recursive: true }).sort()) {
      if (!name.endsWith('.meta')) continue;
      const path = `assets/${name.replaceAll(sep, '/').slice(0, -'.meta'.length)}`;
      const meta = this.#json(`${path}.meta`);
      this.#metas.set(meta.uuid, { ...meta, path });
    }
    const { modules } = this.#json('settings/v2/packages/engine.json');
    this.device = new Device(script, this.#json('settings/v2/packages/project.json').general.designResolution);
    const registry = new Registry();
    this.cc = createEngine({
      device: this.device,
      modules: modules.configs[modules.globalConfigKey].includeModules,
      registry,
      loadResource: (...request) => this.#loadResource(...request),
    });
    const sources = this.#imported('typescript').map(({ path, uuid }) => [path, { uuid, text: this.#text(path) }]);
    this.modules = runScripts(new Map(sources), { cc: this.cc, registry, globals: this.device.globals });
  }

  startScene() {
    return expandInstances(this.#asset(this.#json('build-configs/wechatgame.json').startScene).scene);
  }

  prefab(path) {
    return this.#asset(this.#imported('prefab').find((meta) => meta.path === path).uuid);
  }

  #imported(importer) {
    return [...this.#metas.values()].filter((meta) => meta.importer === importer);
  }

  #text(path) {
    return readFileSync(join(this.folder, path), 'utf8');
  }

  #json(path) {
    return JSON.parse(this.#text(path));
  }

  async #importAtlases() {
    for (const meta of this.#imported('sprite-atlas')) {
      const image = await loadImage(join(this.folder, this.#metas.get(meta.userData.textureUuid.split('@')[0]).path));
      const atlas = new SpriteAtlas();
      for (const { name, uuid, userData } of Object.values(meta.subMetas)) {
        atlas.frames.set(name, Object.assign(new SpriteFrame(), { name, image, layout: userData }));
        this.#assets.set(uuid, atlas.frames.get(name));
      }
      this.#assets.set(meta.uuid, atlas);
    }
  }

  #loadResource(path, type, done) {
    const bundle = this.#imported('directory').find(({ userData }) => userData.bundleName === 'resources');
    const meta = this.#imported('json').find((candidate) => candidate.path === `${bundle?.path}/${path}.json`);
    if (meta && type === JsonAsset) done(null, this.#asset(meta.uuid));
    else done(new Error(`Bundle resources doesn't contain ${path}`), null);
  }

  #asset(uuid) {
    if (!this.#assets.has(uuid)) this.#assets.set(uuid, this.#import(uuid));
    return this.#assets.get(uuid);
  }

  #import(uuid) {
    const { importer, path } = this.#metas.get(uuid) ?? {};
    switch (importer) {
      case 'scene':
      case 'prefab':
        return this.#deserialise(this.#json(path));
      case 'json':
        return Object.assign(new JsonAsset(), { json: this.#json(path) });
      case 'audio-clip':
        return Object.assign(new AudioClip(), { name: basename(path) });
      case 'ttf-font':
        if (!GlobalFonts.registerFromPath(join(this.folder, path), uuid)) throw new Error(`${path} is not a font`);
        return Object.assign(new TTFFont(), { family: uuid });
      default:
        throw new Error(`no asset has the uuid ${uuid}`);
    }
  }

  #deserialise(rows) {
    const objects = rows.map(({ __type__: name }) => {
      if (INERT.test(name)) return {};
      const type = name.startsWith('cc.') ? this.cc[name.slice(3)] : scriptsById.get(name);
      if (!type) throw new Error(`no script has the id ${name}`);
      return new type();
    });
    rows.forEach((row, index) => {
      const object = objects[index];
      const known = INERT.test(row.__type__) ? Object.keys(row) : serialisedFields(object);
      for (const [field, value] of Object.entries(row)) {
        if (known.includes(field) || field === '_prefab') object[field] = this.#decode(value, objects);
        else if (!EDITOR_FIELDS.has(field)) throw new Error(`${row.__type__} has no serialised field ${field}`);
      }
      checkProperties(object);
    });
    return objects[0];
  }

  #decode(value, objects) {
    if (value === null || typeof value !== 'object') return value;
    if (Array.isArray(value)) return value.map((item) => this.#decode(item, objects));
    if ('__id__' in value) return objects[value.__id__];
    if ('__uuid__' in value) return this.#asset(value.__uuid__);
    const { __type__: type, ...fields } = value;
    return type === 'cc.Color' ? new Color(fields.r, fields.g, fields.b, fields.a) : fields;
  }
}

/** Stricter than the engine: a property left empty would be a step to do by hand. */
function checkProperties(object) {
  for (const [name, type] of scriptProperties.get(object.constructor) ?? []) {
    const values = Array.isArray(type) ? object[name] : [object[name]];
    if (!values.length || !values.every((value) => value instanceof [type].flat()[0])) {
      throw new Error(`the property ${name} is empty, or holds the wrong type`);
    }
  }
}
