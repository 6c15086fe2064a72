declare module "@modules/application.js" {
  const create: import("./wasm").Factory<import("./wasm").ApplicationModule>;
  export default create;
}

declare module "@modules/engines.js" {
  const create: import("./wasm").Factory<import("./wasm").WorkerModule>;
  export default create;
}
