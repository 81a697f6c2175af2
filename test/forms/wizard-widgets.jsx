/** Replicas of Workday's widgets. */
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { search } from './search';
import { Labelled } from './state';

export function Listbox({ label, options, value, onChange }) {
  const [isOpen, setOpen] = useState(false);
  const pick = (option) => {
    onChange(option);
    setOpen(false);
  };
  return (
    <Labelled label={label}>
      {(id) => (
        <div>
          <button
            id={id}
            type="button"
            aria-haspopup="listbox"
            aria-controls={isOpen ? `${id}-list` : undefined}
            onClick={() => setOpen(!isOpen)}
          >
            {value ?? 'Select One'}
          </button>
          <input style={{ display: 'none' }} value={value ?? ''} readOnly />
          {isOpen &&
            createPortal(
              <ul id={`${id}-list`} role="listbox">
                {options.map((option) => (
                  <li key={option} role="option" onClick={() => pick(option)}>
                    {option}
                  </li>
                ))}
              </ul>,
              document.body,
            )}
        </div>
      )}
    </Labelled>
  );
}

/** It searches on Enter alone, and shows its picks as chips. */
export function Prompt({ label, list, value = [], onChange }) {
  const [query, setQuery] = useState('');
  const [found, setFound] = useState([]);
  const pick = (option) => {
    onChange([...value, option]);
    setFound([]);
    setQuery('');
  };
  return (
    <Labelled label={label}>
      {(id) => (
        <div>
          <input
            id={id}
            placeholder="Search"
            data-uxi-widget-type="selectinput"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={async ({ key }) => key === 'Enter' && setFound(await search(list, query))}
          />
          {value.map((chip) => (
            <div key={chip} data-automation-id="selectedItem">
              {chip}
            </div>
          ))}
          {createPortal(
            found.map((option) => (
              <div key={option} data-automation-id="promptOption" onClick={() => pick(option)}>
                {option}
              </div>
            )),
            document.body,
          )}
        </div>
      )}
    </Labelled>
  );
}

/** Its inputs are made anew at each change, and the year commits only on an arrow key. */
export function Spinbuttons({ label, month, year }) {
  return (
    <fieldset>
      <legend>{label}</legend>
      <div key={`${month?.value}/${year.value}`} role="group">
        {month && (
          <input
            role="spinbutton"
            aria-label="Month"
            value={month.value ?? ''}
            onChange={({ target }) => month.onChange(Number(target.value))}
          />
        )}
        <input
          role="spinbutton"
          aria-label="Year"
          value={year.value ?? ''}
          onChange={() => {}}
          onKeyDown={({ key, target }) => key === 'ArrowUp' && year.onChange(Number(target.value) + 1)}
        />
      </div>
    </fieldset>
  );
}
