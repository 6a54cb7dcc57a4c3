/** Makes the stand-in throw on whatever WeChat lacks, so that a script cannot lean on a silent `undefined`. */

export function strict(name, members) {
  const known = (key) => {
    if (typeof key !== 'symbol' && !(key in members)) throw new Error(`the wx stand-in has no ${name}.${key}`);
    return key;
  };
  return new Proxy(members, {
    get: (_, key) => members[known(key)],
    set: (_, key, value) => Reflect.set(members, known(key), value),
  });
}

export function demand(holds, complaint) {
  if (!holds) throw new Error(complaint);
}
