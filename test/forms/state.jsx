import { useId, useState } from 'react';

/** A form's state, which is all that it submits. `bind(key)` gives the props of a controlled field. */
export function useForm(initial) {
  const [state, setState] = useState(initial);
  const bind = (key) => ({
    value: state[key],
    onChange: (value) => setState((old) => ({ ...old, [key]: value })),
  });
  const rows = (list) =>
    state[list].map((row, index) => (key) => ({
      value: row[key],
      onChange: (value) =>
        setState((old) => ({ ...old, [list]: old[list].with(index, { ...old[list][index], [key]: value }) })),
    }));
  const add = (list) => setState((old) => ({ ...old, [list]: [...old[list], {}] }));
  const onSubmit = (event) => {
    event.preventDefault();
    window.submitted = state;
  };
  return { setState, bind, rows, add, onSubmit };
}

export function Labelled({ label, children }) {
  const id = useId();
  return (
    <div>
      <label htmlFor={id}>{label}</label>
      {children(id)}
    </div>
  );
}

export function Text({ label, value = '', onChange, as: Tag = 'input', ...rest }) {
  return (
    <Labelled label={label}>
      {(id) => <Tag id={id} value={value} onChange={({ target }) => onChange(target.value)} {...rest} />}
    </Labelled>
  );
}

export function Tick({ label, value = false, onChange }) {
  return (
    <Labelled label={label}>
      {(id) => <input id={id} type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />}
    </Labelled>
  );
}
