// The application's dialog.

import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Call, type Sheet } from "../core/bridge";
import { Animates, theme } from "../core/look";
import { Do, Send } from "../core/runtime";
import { type Dialog, dialogKinds } from "../core/state";
import { Say } from "../core/words";
import { Form } from "./form";
import { HasIcon, Icon } from "./icon";
import { Modal, Paragraphs } from "./modal";
import { Picture, Svg } from "./picture";

/** Work that is done sooner than this shows no progress. */
const progressDelay = 250;
/** The wave that crosses a solved board takes this long. */
export const waveTime = 700;

function SheetSvg({ svg, width, height }: Sheet): JSX.Element {
  return <Svg markup={svg} viewBox={`0 0 ${width} ${height}`} />;
}

function Exhibit({ index }: { index: number }): JSX.Element | null {
  const look = theme.Use();
  const sheet = useMemo(() => Call("exhibit", { index, theme: look }), [index, look]);
  return sheet && <SheetSvg {...sheet} />;
}

function OptionPicture({ dialog, index }: { dialog: Dialog; index: number }): JSX.Element | null {
  const option = dialog.options[index];
  if (!option) return null;
  if (option.picture) return <Exhibit index={index} />;
  if (option.thumbnail !== null) return <Picture name="option" index={index} />;
  if (dialog.name === "levels" && !option.offer.icon) {
    return (
      <span class="gauge" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5].map((bar) => (
          <i key={bar} class={bar <= index ? "on" : ""} />
        ))}
      </span>
    );
  }
  const view = `view-${option.offer.usage.split(" ")[0] ?? ""}`;
  const icon = dialog.name === "views" ? (HasIcon(view) ? view : "views") : option.offer.icon;
  return icon ? <Icon name={icon} /> : null;
}

function Options({ dialog }: { dialog: Dialog }): JSX.Element {
  return (
    <div class="choices">
      {dialog.options.map(({ offer }, index) => (
        <button
          key={index}
          type="button"
          class="tile"
          aria-current={index === dialog.preferred || undefined}
          data-first={index === dialog.preferred || undefined}
          onClick={() => Send(offer.action)}
        >
          <OptionPicture dialog={dialog} index={index} />
          <span class="words">
            <b>{offer.title}</b>
            {offer.help && <small>{offer.help}</small>}
          </span>
          {offer.checked && <Icon name="tick" />}
        </button>
      ))}
    </div>
  );
}

function Preview(): JSX.Element | null {
  const sheet = Call("preview", null);
  return (
    sheet && (
      <div class="preview" role="img" aria-label={Say("preview")}>
        <SheetSvg {...sheet} />
      </div>
    )
  );
}

export function AppDialog({ dialog }: { dialog: Dialog }): JSX.Element | null {
  const working = dialogKinds[dialog.kind] === "progress";
  const delay = working ? progressDelay : dialog.name === "victory" && Animates() ? waveTime : 0;
  const [due, setDue] = useState(delay === 0);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), delay);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;

  const main = dialog.options.length > 0 || working ? undefined : dialog.buttons.at(-1);
  const foot = dialog.buttons.map((offer, index) => (
    <button
      key={index}
      type="button"
      class={offer === main ? "primary" : "plain"}
      data-once
      data-first={offer === main || undefined}
      onClick={() => Send(offer.action)}
    >
      {offer.label}
    </button>
  ));
  return (
    <Modal
      title={dialog.title}
      name={dialog.preview ? "with-preview" : dialog.name}
      close={() => Do("dialog.close")}
      foot={foot.length > 0 && foot}
    >
      <div class="content">
        {dialog.name === "victory" && (
          <div class="trophy">
            <Icon name="trophy" />
          </div>
        )}
        <Paragraphs text={dialog.text} />
        {dialog.options.length > 0 && <Options dialog={dialog} />}
        {dialog.fields.length > 0 && (
          <Form fields={dialog.fields} submit={() => main && Send(main.action)} />
        )}
        {working && (
          <progress
            aria-label={dialog.title}
            {...(dialog.total > 0 && { value: dialog.done / dialog.total })}
          />
        )}
        <p
          class="error"
          role="alert"
          ref={(line) => {
            if (dialog.error) line?.scrollIntoView({ block: "nearest" });
          }}
        >
          {dialog.error}
        </p>
      </div>
      {dialog.preview && <Preview />}
    </Modal>
  );
}
