import { readFileSync } from 'node:fs';
import { rgb } from 'pdf-lib';
import { expect, test } from 'vitest';
import { settled, textOf } from '@/demo/driver';
import { startBrowser, startSite } from '../support/extension';
import { column, pdfOf } from '../support/pdfs';
import { sample } from '../unit/flow/files';

/** Serves a file as an ATS may: under a name and a type that say nothing about its format. */
async function clickOnFile(bytes) {
  const driver = await startBrowser();
  const site = await startSite({
    '/': ['text/html', '<embed type="application/pdf" src="/attachment" width="600" height="600">'],
    '/attachment': ['application/pdf', bytes],
  });
  return driver.clickToolbarButton(await driver.open(site));
}

test.each(['docx', 'doc', 'word.xml', 'rtf', 'odt', 'html', 'md', 'txt'])(
  'the extension reads %s',
  async (extension) => {
    const popup = await settled(await clickOnFile(sample(`resume.${extension}`)));
    expect(await textOf(popup)).toMatch(/^Marisol Tenbrook[^]*Quillfeather Foods/);
  },
);

test.each(['resume.png', 'tilted.jpg', 'resume.pdf'])(
  'the extension reads the scan %s offline, and shows progress',
  async (name) => {
    const popup = await clickOnFile(readFileSync(`test/samples/scans/${name}`));
    await popup.waitForSelector('progress');
    expect(await textOf(await settled(popup))).toMatch(
      /^Marisol Tenbrook[^]*recognised from an image[^]*Quillfeather Foods/,
    );
  },
);

test('hidden text is left out of the fields, and can be viewed', async () => {
  const pdf = await pdfOf((write) => {
    column(write, 40, 100, [
      'Ines Holloway',
      'ines@example.org',
      'Experience',
      'Welder, Harrow Tank, 2019 - 2022',
      'Skills',
      'Rigging',
    ]);
    write(40, 178, 'Kubernetes', { color: rgb(1, 1, 1) });
  });
  const popup = await settled(await clickOnFile(pdf));
  expect(await textOf(popup)).not.toContain('Kubernetes');
  await popup.locator('::-p-text(a reader cannot see)').click();
  expect(await textOf(popup, 'details[open]')).toContain('Kubernetes');
});

test('a login page in place of the file is named', async () => {
  const login =
    '<!doctype html><title>Sign in</title><form><input name="user"><input type="password"><button>Sign in</button></form>';
  expect(await textOf(await settled(await clickOnFile(login)), '[role=alert]')).toMatch(/(?:log|sign).?in/i);
});
