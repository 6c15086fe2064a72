// The fields of a dialog.

import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Do } from "../core/runtime";
import { type Field, fieldKinds } from "../core/state";
import { Say } from "../core/words";
import { Icon } from "./icon";

interface ControlProps {
  field: Field;
  id: string;
  first: boolean;
  set: (value: string | number) => void;
}

function Switch({ field, id, set }: ControlProps): JSX.Element {
  return (
    <input
      id={id}
      type="checkbox"
      role="switch"
      checked={field.value === "on"}
      disabled={!field.enabled}
      onChange={({ currentTarget }) => set(currentTarget.checked ? "on" : "off")}
    />
  );
}

function Choice({ field, id, set }: ControlProps): JSX.Element {
  if (field.choices.length > 2) {
    return (
      <select
        id={id}
        value={field.value}
        disabled={!field.enabled}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      >
        {field.choices.map(({ value, title }) => (
          <option key={value} value={value}>
            {title}
          </option>
        ))}
      </select>
    );
  }
  return (
    <div class="tabs" role="group" aria-label={field.label}>
      {field.choices.map(({ value, title }) => (
        <button
          key={value}
          type="button"
          class="plain"
          aria-pressed={value === field.value}
          disabled={!field.enabled}
          onClick={() => set(value)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}

function Count({ field, id, set }: ControlProps): JSX.Element {
  const step = (by: number, icon: string): JSX.Element => {
    const value = Number(field.value) + by;
    const possible = field.enabled && value >= field.least && value <= field.most;
    return (
      <button
        type="button"
        class="small"
        tabIndex={-1}
        disabled={!possible}
        aria-label={`${field.label}: ${Say(by < 0 ? "less" : "more")}`}
        onClick={() => set(value)}
      >
        <Icon name={icon} />
      </button>
    );
  };
  return (
    <div class="count">
      {step(-1, "minus")}
      <input
        id={id}
        type="number"
        inputMode="numeric"
        min={field.least}
        max={field.most}
        value={field.value}
        disabled={!field.enabled}
        onChange={({ currentTarget }) => set(currentTarget.value)}
      />
      {step(1, "plus")}
    </div>
  );
}

function Text({ field, id, first, set }: ControlProps): JSX.Element {
  return (
    <input
      id={id}
      type="text"
      autocomplete="off"
      defaultValue={field.value}
      disabled={!field.enabled}
      data-first={first || undefined}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => set(currentTarget.value)}
    />
  );
}

const controls = { switch: Switch, choice: Choice, number: Count, text: Text };

function Row({ field, alone }: { field: Field; alone: boolean }): JSX.Element {
  const id = useId();
  const kind = fieldKinds[field.kind] ?? "text";
  const parts = { Control: controls[kind] };
  return (
    <div class={`field ${kind}`}>
      <label for={id}>{field.label}</label>
      <parts.Control
        field={field}
        id={id}
        first={alone}
        set={(value) => Do("dialog.set", `${field.key} ${value}`)}
      />
      {field.detail && <small>{field.detail}</small>}
    </div>
  );
}

export function Form({ fields, submit }: { fields: Field[]; submit: () => void }): JSX.Element {
  return (
    <div
      class="form"
      onKeyDown={(event) => {
        if (
          event.key !== "Enter" ||
          event.isComposing ||
          !(event.target instanceof HTMLInputElement)
        )
          return;
        event.preventDefault();
        // A number is taken when its field is left.
        event.target.blur();
        submit();
      }}
    >
      {fields.map((field, index) => [
        field.section !== (fields[index - 1]?.section ?? "") && (
          <h3 key={index}>{field.section}</h3>
        ),
        <Row key={field.key} field={field} alone={fields.length === 1} />,
      ])}
    </div>
  );
}
