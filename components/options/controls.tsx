import type { ComponentChildren, InputHTMLAttributes, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { useForm } from './form';

export const SECTIONS = {
  start: 'Get started',
  gateway: 'Gateway',
  vote: 'Models and vote',
  arbiter: 'Arbiter',
  data: 'Your data',
};

interface SectionProps {
  id: keyof typeof SECTIONS;
  intro: ComponentChildren;
  tag?: ComponentChildren;
  children: ComponentChildren;
}

export function Section({ id, intro, tag, children }: SectionProps): JSX.Element {
  return (
    <section id={id} aria-labelledby={`${id}-title`}>
      <header>
        <h2 id={`${id}-title`}>{SECTIONS[id]}</h2>
        {tag}
        <p class="quiet">{intro}</p>
      </header>
      {children}
    </section>
  );
}

interface RowProps {
  /** The setting whose control is in the row. A row of buttons has none. */
  path?: string;
  label: string;
  hint?: ComponentChildren;
  children: ComponentChildren;
}

export function Row({ path, label, hint, children }: RowProps): JSX.Element {
  return (
    <div class="row">
      <div>
        {path ? <label for={path}>{label}</label> : <h3>{label}</h3>}
        {path && <Lock path={path} />}
        <p class="quiet" id={path && `${path}-hint`}>
          {hint}
        </p>
      </div>
      <div class="control">{children}</div>
    </div>
  );
}

export function Lock({ path }: { path: string }): JSX.Element | null {
  return useForm().isLocked(path) ? <span class="tag lock">Managed</span> : null;
}

interface InputProps<T> {
  path: string;
  value: T;
  onChange: (value: T) => void;
  /** For an input that is not in a `Row`. */
  label?: string;
  placeholder?: string;
}

type TextProps = InputProps<string> & { type?: 'url' | 'password' | 'number'; list?: string };

export function TextInput({ path, label, onChange, ...attributes }: TextProps): JSX.Element {
  const { isLocked, errorAt } = useForm();
  const error = errorAt(path);
  return (
    <>
      <input
        {...(attributes as InputHTMLAttributes<HTMLInputElement>)}
        id={path}
        aria-label={label}
        aria-invalid={Boolean(error)}
        aria-describedby={error ? `${path}-error` : label ? undefined : `${path}-hint`}
        disabled={isLocked(path)}
        step="any"
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => onChange(event.currentTarget.value)}
      />
      {error && (
        <p class="error" id={`${path}-error`}>
          {error}
        </p>
      )}
    </>
  );
}

const numberIn = (text: string): number => (text === '' ? NaN : Number(text));

/** An empty input is `NaN`. The text is kept as it was typed, since "0.0" is on the way to "0.05". */
export function NumberInput({ value, onChange, ...rest }: InputProps<number>): JSX.Element {
  const [typed, setTyped] = useState('');
  return (
    <TextInput
      {...rest}
      type="number"
      value={Object.is(numberIn(typed), value) ? typed : Number.isNaN(value) ? '' : String(value)}
      onChange={(text) => {
        setTyped(text);
        onChange(numberIn(text));
      }}
    />
  );
}
