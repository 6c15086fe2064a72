// Shows what the application has painted as SVG.

import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Call, type Drawn, type PictureWish } from "../core/bridge";
import { Animates, theme } from "../core/look";
import { IsSettled } from "../core/runtime";
import { SvgItems } from "./svg_items";

export interface Size {
  width: number;
  height: number;
}

export function UseSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = element.current ?? document.body;
      setSize((old) => (old.width === width && old.height === height ? old : { width, height }));
    };
    const observer = new ResizeObserver(measure);
    if (element.current) observer.observe(element.current);
    measure();
    return () => observer.disconnect();
  }, []);
  return size;
}

/** From 0 to 1 in that many milliseconds, each time that `run` becomes another one but null. */
export function UseAnimation(run: unknown, milliseconds: number): number {
  const started = useMemo(() => (run !== null && Animates() ? performance.now() : null), [run]);
  const [, setFrame] = useState(0);
  const progress = started === null ? 1 : Math.min(1, (performance.now() - started) / milliseconds);
  useLayoutEffect(() => {
    if (progress >= 1) return undefined;
    let frame = requestAnimationFrame(function Next(time) {
      if (IsSettled()) setFrame(time);
      else frame = requestAnimationFrame(Next);
    });
    return () => cancelAnimationFrame(frame);
  });
  return progress;
}

export interface Subject {
  name: PictureWish["name"];
  index?: number;
  /** The picture is drawn again when this changes. */
  stamp?: unknown;
  progress?: number;
}

export function UseDrawing(subject: Subject, size: Size): [Drawn, PictureWish] {
  const { name, index = 0, stamp, progress = 1 } = subject;
  const svg = useRef<string | null>(null);
  const wish = { name, index, progress, theme: theme.Use(), keeps: svg.current !== null, ...size };
  const drawn = useMemo(() => {
    const news = size.width > 0 && size.height > 0 ? Call("draw", wish) : undefined;
    svg.current = news ? (news.svg ?? svg.current) : null;
    return { rows: [], over: "", ...news, svg: svg.current };
  }, [name, index, stamp, progress, wish.theme, size]);
  return [drawn, wish];
}

export function Svg({ markup, viewBox }: { markup: string; viewBox?: string }): JSX.Element {
  const svg = useRef<SVGSVGElement>(null);
  const items = useRef<SvgItems>(null);
  useLayoutEffect(() => {
    if (svg.current) (items.current ??= new SvgItems(svg.current)).Show(markup);
  }, [markup]);
  return <svg ref={svg} viewBox={viewBox} aria-hidden="true" />;
}

/** A picture that only adorns, as large as the style sheet makes it. */
export function Picture(subject: Subject): JSX.Element {
  const element = useRef<HTMLSpanElement>(null);
  const [{ svg }] = UseDrawing(subject, UseSize(element));
  return (
    <span ref={element} class="picture">
      <Svg markup={svg ?? ""} />
    </span>
  );
}
