// Reads what kmeans/player/payload.py packs: a length, JSON, then the arrays that it points to.

/** @type {Record<string, new (buffer: ArrayBuffer, at: number, length: number) => unknown>} */
const ARRAYS = {
  float64: Float64Array,
  int32: Int32Array,
  uint32: Uint32Array,
  uint8: Uint8Array,
};

/**
 * @param {Uint8Array} bytes
 * @returns {any}
 */
export function unpack(bytes) {
  const length = new DataView(bytes.buffer, bytes.byteOffset).getUint32(0, true);
  const json = new TextDecoder().decode(bytes.subarray(4, 4 + length));
  // Copied, because typed arrays need an alignment that the message does not have.
  const { buffer } = new Uint8Array(bytes.subarray(4 + length));
  return JSON.parse(json, (_key, value) =>
    value?.$array ? new ARRAYS[value.$array](buffer, value.at, value.length) : value,
  );
}
