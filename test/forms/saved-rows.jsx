/** A form in the manner of Workable: a row counts once its own Save is pressed, and only one is open at a time. */
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Labelled, Text, useForm } from './state';

function Editor({ label, onChange }) {
  return (
    <Labelled label={label}>
      {(id) => <div id={id} role="textbox" contentEditable onInput={({ target }) => onChange(target.innerText)} />}
    </Labelled>
  );
}

/** A saved row shows only its last value, so the page's text does not tell which entries it has. */
function List({ title, controls, value, onChange }) {
  const [draft, setDraft] = useState();
  function save() {
    onChange([...value, draft]);
    setDraft(undefined);
  }
  return (
    <section>
      <h2>{title}</h2>
      <button type="button" disabled={Boolean(draft)} onClick={() => setDraft({})}>
        Add
      </button>
      {value.map((row, index) => (
        <p key={index}>{Object.values(row).at(-1)}</p>
      ))}
      {draft && (
        <div>
          {Object.entries(controls).map(([label, [Control, props]]) => (
            <Control
              key={label}
              label={label}
              value={draft[label]}
              onChange={(text) => setDraft((old) => ({ ...old, [label]: text }))}
              {...props}
            />
          ))}
          <button type="button" onClick={() => setTimeout(save, 100)}>
            Save
          </button>
        </div>
      )}
    </section>
  );
}

function Application() {
  const { bind, onSubmit } = useForm({ work: [], education: [] });
  const graduation = [Text, { required: true, placeholder: 'MM/YYYY' }];
  return (
    <form onSubmit={onSubmit} noValidate>
      <Text label="Full name" {...bind('name')} />
      <Text label="Email" {...bind('email')} />
      <List title="Experience" controls={{ Title: [Text], Company: [Text], Summary: [Editor] }} {...bind('work')} />
      <List title="Education" controls={{ School: [Text], Graduation: graduation }} {...bind('education')} />
      <button type="submit">Submit</button>
    </form>
  );
}

createRoot(document.querySelector('#app')).render(<Application />);
