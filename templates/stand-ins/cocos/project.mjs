/** Opens a project as the editor would: through its settings and metas, never by knowing what gspc calls things. */

import { readdirSync, readFileSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { GlobalFonts, loadImage } from '@napi-rs/canvas';
import { Device } from './device.mjs';
import { AudioClip, createEngine, JsonAsset, Registry } from './engine/cc.mjs';
import { Color } from './engine/math.mjs';
import { BitmapFont, SpriteAtlas, SpriteFrame, TTFFont } from './engine/renderers.mjs';
import { expandInstances, scriptProperties, serialisedFields } from './engine/scene-graph.mjs';
import { strict } from './engine/strict.mjs';
import { scriptsById } from './engine/ui.mjs';
import { runScripts } from './scripts.mjs';

const EDITOR_FIELDS = new Set(['__type__', '_name', '_objFlags', '__editorExtras__', '_id', '__prefab']);
/** Objects that are only data. */
const INERT = /^(cc\.(SceneAsset|SceneGlobals|PrefabInstance|\w+Info)|CCPropertyOverrideInfo)$/;

export class Project {
  #assets = new Map();
  #metas = new Map();
  #loadedBundles = new Set();

  static async open(folder, script) {
    const project = new Project(folder, script);
    await project.#importAtlases();
    await project.#importBitmapFonts();
    return project;
  }

  constructor(folder, script) {
    this.folder = folder;
    for (const name of readdirSync(join(folder, 'assets'), { recursive: true }).sort()) {
      if (!name.endsWith('.meta')) continue;
      const path = `assets/${name.replaceAll(sep, '/').slice(0, -'.meta'.length)}`;
      const meta = this.#json(`${path}.meta`);
      if (this.#metas.has(meta.uuid)) throw new Error(`${path} has the uuid of ${this.#metas.get(meta.uuid).path}`);
      this.#metas.set(meta.uuid, { ...meta, path });
    }
    const { modules } = this.#json('settings/v2/packages/engine.json');
    this.device = new Device(script, this.#json('settings/v2/packages/project.json').general.designResolution);
    const registry = new Registry();
    this.cc = createEngine({
      device: this.device,
      modules: modules.configs[modules.globalConfigKey].includeModules,
      registry,
      loadBundle: (name, options, done) => this.device.later(() => this.#loadBundle(name, options, done)),
    });
    const sources = this.#imported('typescript').map(({ path, uuid }) => [path, { uuid, text: this.#text(path) }]);
    this.modules = runScripts(new Map(sources), { cc: this.cc, registry, globals: this.device.globals });
  }

  /** The start scene, unless a `path` names another. */
  scene(path) {
    const start = () => this.#metas.get(this.#json('build-configs/wechatgame.json').startScene).path;
    return expandInstances(this.#deserialise(this.#json(path ?? start())).scene);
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

  async #importBitmapFonts() {
    for (const { uuid, userData } of this.#imported('bitmap-font')) {
      const { path, subMetas } = this.#metas.get(userData.textureUuid);
      const image = await loadImage(join(this.folder, path));
      const spriteFrame = Object.assign(new SpriteFrame(), { image, layout: subMetas.f9941.userData });
      this.#assets.set(uuid, Object.assign(new BitmapFont(), { fntConfig: userData._fntConfig, spriteFrame }));
    }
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

  #loadBundle(name, { onFileProgress }, done) {
    const { device } = this;
    const folder = this.#imported('directory').find(
      ({ userData }) => userData.isBundle && userData.bundleName === name,
    );
    if (!folder) return done(new Error(`there is no bundle ${name}`), null);
    const load = (path, type, loaded) => {
      const [importer, suffix] = type === JsonAsset ? ['json', 'json'] : ['prefab', 'prefab'];
      const meta = this.#imported(importer).find((other) => other.path === `${folder.path}/${path}.${suffix}`);
      if (meta) loaded(null, this.#asset(meta.uuid));
      else loaded(new Error(`Bundle ${name} doesn't contain ${path}`), null);
    };
    const finish = () => done(null, strict('Bundle', { load }));
    if (this.#loadedBundles.has(name) || !this.#isSubpackage(folder)) return finish();
    device.download(name, onFileProgress, (error) => {
      if (error) return done(error, null);
      this.#loadedBundles.add(name);
      finish();
    });
  }

  #isSubpackage({ userData: { bundleConfigID: id } }) {
    if (id === 'default' || !this.device.isWeChat) return false;
    const { configs } = this.#json('settings/v2/packages/builder.json').bundleConfig.custom[id];
    return configs.miniGame.overwriteSettings.wechatgame.compressionType === 'subpackage';
  }

  #asset(uuid) {
    if (!this.#assets.has(uuid)) this.#assets.set(uuid, this.#import(uuid));
    return this.#assets.get(uuid);
  }

  #import(uuid) {
    const { importer, path } = this.#metas.get(uuid) ?? {};
    switch (importer) {
      case 'prefab': {
        const prefab = this.#deserialise(this.#json(path));
        expandInstances(prefab.data);
        return prefab;
      }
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
