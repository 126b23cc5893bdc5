// Streamlit's own script stops at once without these two, which Safari gained in 18.4 and 17.

const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
iterators.toArray ??= function () {
  return [...this];
};

if (!("unicodeSets" in RegExp.prototype)) {
  // The patterns that this app reaches mean the same under the older flag.
  const older = (/** @type {any[]} */ [pattern, flags]) => [pattern, flags?.replace("v", "u")];
  window.RegExp = new Proxy(RegExp, {
    apply: (target, self, values) => Reflect.apply(target, self, older(values)),
    construct: (target, values, subclass) => Reflect.construct(target, older(values), subclass),
  });
}
