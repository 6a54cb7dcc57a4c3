/** Makes the stand-in throw on whatever it does not model, so that a script cannot lean on a silent `undefined`. */

const PROBED = new Set(['then', 'toJSON', '__esModule']);

export function strict(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === 'symbol' || key in target || PROBED.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`the cc stand-in has no ${name}.${key}`);
    },
  });
}

/** The same for the instances of a class. Only those for which `mayGrow` holds can be given new fields. */
export function strictInstances(type, mayGrow = () => false) {
  const refuse = (receiver, key) => {
    throw new Error(`the cc stand-in has no ${receiver.constructor.name}.${key}`);
  };
  const guard = new Proxy(
    {},
    {
      get: (target, key, receiver) =>
        typeof key === 'symbol' || key in target || PROBED.has(key) ? target[key] : refuse(receiver, key),
      set: (_, key, value, receiver) =>
        mayGrow(receiver)
          ? Reflect.defineProperty(receiver, key, { value, writable: true, enumerable: true, configurable: true })
          : refuse(receiver, key),
    },
  );
  Object.setPrototypeOf(type.prototype, guard);
}

export function finite(...values) {
  if (!values.every(Number.isFinite)) throw new Error(`not all finite numbers: ${values.join(', ')}`);
}

/** Gives each of `names` a getter and a setter for the serialised field with an underscore before it. */
export function accessors(type, names, convert = (value) => value) {
  for (const name of names) {
    Object.defineProperty(type.prototype, name, {
      get() {
        return this[`_${name}`];
      },
      set(value) {
        if (value === undefined) throw new Error(`${type.name}.${name} was set to undefined`);
        if (typeof value === 'number') finite(value);
        writes.count += 1;
        this[`_${name}`] = convert(value);
      },
    });
  }
}

/** How often scripts have written to nodes and components. */
export const writes = { count: 0 };

export class Emitter {
  #listeners = [];

  on(type, callback, target) {
    if (typeof type !== 'string' || typeof callback !== 'function') throw new Error(`cannot listen to ${type}`);
    this.off(type, callback, target);
    this.#listeners.push({ type, callback, target });
  }

  off(type, callback, target) {
    const isOther = (listener) =>
      listener.type !== type || listener.callback !== callback || listener.target !== target;
    this.#listeners = this.#listeners.filter(isOther);
  }

  emit(type, ...values) {
    for (const listener of this.#listeners)
      if (listener.type === type) listener.callback.apply(listener.target, values);
  }

  hears(prefix) {
    return this.#listeners.some(({ type }) => type.startsWith(prefix));
  }
}
