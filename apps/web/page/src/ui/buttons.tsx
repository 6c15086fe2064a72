// The ways in which an offer is shown.

import type { ComponentChildren, JSX } from "preact";
import { Call } from "../core/bridge";
import { Send } from "../core/runtime";
import type { Offer } from "../core/state";
import { Icon } from "./icon";

export function Describe(id: string): Offer {
  return Call("describe", id);
}

interface OfferProps {
  offer: Offer;
  /** `tool` has its label under its icon, and `small` only the icon. */
  look?: "plain" | "primary" | "tool" | "small" | "tile";
  /** Whether a quick second tap is ignored. */
  once?: boolean;
  /** Says which view it is for, when it is pressed. */
  view?: () => number;
  /** Stands in place of the icon. */
  children?: ComponentChildren;
}

/** A disabled one stays in reach, so that it keeps the focus and can say why it does nothing. */
export function OfferButton({
  offer,
  look = "plain",
  once,
  view,
  children,
}: OfferProps): JSX.Element {
  return (
    <button
      type="button"
      class={look}
      title={look === "tile" ? undefined : offer.help || offer.title}
      aria-label={look === "small" ? offer.title : undefined}
      aria-disabled={!offer.enabled || undefined}
      aria-pressed={offer.checked ?? undefined}
      data-action={offer.action.id}
      data-once={once}
      onClick={() => Send(view ? { ...offer.action, view: view() } : offer.action)}
    >
      {children ?? (offer.icon && <Icon name={offer.icon} />)}
      {look === "tile" ? (
        <span class="words">
          <b>{offer.title}</b>
          {offer.help && <small>{offer.help}</small>}
        </span>
      ) : (
        look !== "small" && <span>{offer.label}</span>
      )}
    </button>
  );
}

export function ActionButton({
  id,
  ...rest
}: { id: string } & Omit<OfferProps, "offer">): JSX.Element {
  return <OfferButton offer={Describe(id)} {...rest} />;
}

/** About how many letters wide a label is on two lines. */
function Letters({ label }: Offer): number {
  return Math.max(label.length / 2, ...label.split(" ").map((word) => word.length));
}

/** A row of tools. The style sheet sizes the labels by how many letters share the row. */
export function Tools({
  offers,
  roomy,
  view,
}: { offers: Offer[]; roomy?: boolean } & Pick<OfferProps, "view">): JSX.Element {
  const letters = offers.reduce((sum, offer) => sum + Letters(offer), 0);
  return (
    <div class={roomy ? "roomy tools" : "tools"} style={{ "--letters": letters }}>
      {offers.map((offer) => (
        <OfferButton key={offer.action.id} offer={offer} look="tool" view={view} />
      ))}
    </div>
  );
}

/** Alternatives side by side, of which one is checked. */
export function Tabs({ offers, label }: { offers: Offer[]; label: string }): JSX.Element {
  return (
    <div class="tabs" role="group" aria-label={label}>
      {offers.map((offer, index) => (
        <OfferButton key={index} offer={{ ...offer, icon: "" }} />
      ))}
    </div>
  );
}

/** To the start, back, on and to the end, round the place. `page` starts the actions' ids. */
export function Stepper({ page, place }: { page: string; place: string }): JSX.Element {
  return (
    <div class="stepper">
      <ActionButton id={`${page}.first`} look="small" />
      <ActionButton id={`${page}.previous`} look="small" />
      <b>{place}</b>
      <ActionButton id={`${page}.next`} look="small" />
      <ActionButton id={`${page}.last`} look="small" />
    </div>
  );
}

/** Keeps the keyboard on the board when a control is clicked. */
export function KeepFocus(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
}
