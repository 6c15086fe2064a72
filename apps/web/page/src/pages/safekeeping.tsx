import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Call } from "../core/bridge";
import { installer } from "../core/offline";
import { ExportGames, Remember } from "../core/runtime";
import { Say } from "../core/words";

const askedKey = "web.safekeeping-asked";
const monthOfQuiet = 30 * 24 * 3600 * 1000;

/** Offers installing and exporting, unless the browser has promised to keep the games. */
export function Safekeeping(): JSX.Element | null {
  const [evictable, setEvictable] = useState(false);
  const install = installer.Use();
  const quiet = Date.now() < Number(Call("recall", askedKey)) + monthOfQuiet;
  useEffect(() => {
    if (quiet || matchMedia("(display-mode: standalone)").matches) return;
    // Firefox asks the player before it answers, so the offer does not wait for that.
    Promise.resolve()
      .then(async () => {
        setEvictable(!(await navigator.storage.persisted()));
        setEvictable(!(await navigator.storage.persist()));
      })
      .catch(() => setEvictable(true));
  }, []);
  if (!evictable || quiet) return null;

  const later = (): void => Remember(askedKey, String(Date.now()));
  const exportAll = (): void => {
    later();
    ExportGames();
  };
  return (
    <section class="card safekeeping">
      <h2>{Say("keepGames")}</h2>
      <p>
        {Say("evictable")} {!install && Say("installByHand")}
      </p>
      <div class="buttons">
        {install && (
          <button
            type="button"
            class="plain"
            onClick={() => void install.prompt().finally(() => installer.Set(null))}
          >
            {Say("install")}
          </button>
        )}
        <button type="button" class="plain" onClick={exportAll}>
          {Say("export")}
        </button>
        <button type="button" class="plain" onClick={later}>
          {Say("notNow")}
        </button>
      </div>
    </section>
  );
}
