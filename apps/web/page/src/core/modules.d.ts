declare module "@modules/application.js" {
  const create: import("./wasm").Factory<import("./wasm").ApplicationModule>;
  export default create;
}

declare module "@modules/engines.js" {
  const create: import("./wasm").Factory<import("./wasm").WorkerModule>;
  export default create;
}

/** The address of that file, packed with xz. See vite.config.ts. */
declare module "*?packed" {
  const address: string;
  export default address;
}
