import type { ComponentChildren, JSX } from 'preact';
import { useId, useRef, useState } from 'preact/hooks';
import './menu.css';

interface MenuProps {
  label: string;
  /** What the button shows. */
  face: ComponentChildren;
  class?: string;
  /** The place by which the keyboard finds the button. */
  place?: string;
  children: ComponentChildren;
}

/** A button with a popover. That closes when a button in it is pressed, or its form is sent. */
export function Menu({ label, face, class: look = 'ghost icon', place, children }: MenuProps): JSX.Element {
  const id = useId();
  const popover = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);
  const close = (): void => popover.current?.hidePopover();
  const controls = (): HTMLElement[] => [...(popover.current?.querySelectorAll<HTMLElement>('button, input') ?? [])];

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const all = controls();
    if (step) all.at((all.indexOf(event.target as HTMLElement) + step) % all.length)?.focus();
    else if (event.key === 'Escape') close();
    else return;
    // An Escape that is left alone closes the whole popup.
    event.preventDefault();
  }

  return (
    <>
      <button class={look} aria-label={label} title={label} popovertarget={id} data-place={place}>
        {face}
      </button>
      <div
        ref={popover}
        id={id}
        popover="auto"
        class="menu"
        tabIndex={-1}
        onBeforeToggle={({ newState }) => setOpen(newState === 'open')}
        onToggle={({ newState }) => newState === 'open' && (controls()[0] ?? popover.current)?.focus()}
        onClickCapture={({ target }) => (target as Element).closest('.menu > button') && close()}
        onSubmit={close}
        onKeyDown={onKeyDown}
      >
        {isOpen && children}
      </div>
    </>
  );
}
