// One tab plays at a time. It holds a lock, which the browser frees if the tab dies.

const lockName = "quadrille";
/** The tab before a reload may take this many milliseconds to let go. */
const briefWait = 400;
/** A tab that is asked to leave and has not after this long is asleep, and loses the lock. */
const patience = 2000;

/** Whether the lock was got. It is held until `hold` settles, or until it is stolen. */
function Request(options: LockOptions, hold: Promise<void>, stolen: () => void): Promise<boolean> {
  return new Promise((resolve) => {
    let held = false;
    navigator.locks
      .request(lockName, options, () => {
        resolve((held = true));
        return hold;
      })
      .catch((error: unknown) => {
        if (held) stolen();
        // A browser that refuses storage refuses locks too, and then there is nothing to guard.
        resolve(error instanceof DOMException && error.name === "SecurityError");
      });
  });
}

/**
 * Makes this the tab that plays, unless another is and `takeOver` is false. `leave` is called when
 * a third takes over, and is told whether there is still time to save.
 */
export async function ClaimTab(
  takeOver: boolean,
  leave: (maySave: boolean) => Promise<void>,
): Promise<boolean> {
  // Plain HTTP has no locks. The later tab then wins, and the Keeper stops the earlier.
  if (!isSecureContext) return true;
  const channel = new BroadcastChannel(lockName);
  let release = (): void => undefined;
  const hold = new Promise<void>((resolve) => (release = resolve));
  const stolen = (): void => void leave(false);
  if (takeOver) channel.postMessage("leave");
  const signal = AbortSignal.timeout(takeOver ? patience : briefWait);
  const got =
    (await Request({ signal }, hold, stolen)) ||
    (takeOver && (await Request({ steal: true }, hold, stolen)));
  if (got) channel.onmessage = () => void leave(true).finally(release);
  return got;
}
