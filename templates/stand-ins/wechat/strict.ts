/** Makes the stand-in throw on whatever WeChat lacks, so that a script cannot lean on a silent `undefined`. */

export function strict<Members extends object>(name: string, members: Members): Members {
  const known = (key: string | symbol) => {
    if (typeof key !== 'symbol' && !(key in members)) throw new Error(`the wx stand-in has no ${name}.${key}`);
    return key;
  };
  return new Proxy(members, {
    get: (_, key) => Reflect.get(members, known(key)),
    set: (_, key, value) => Reflect.set(members, known(key), value),
  });
}

export function demand(holds: unknown, complaint: string): asserts holds {
  if (!holds) throw new Error(complaint);
}
