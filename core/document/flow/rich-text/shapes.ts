import type { Block, Extent, Fill, Shape } from '../blocks';
import { shapeFill } from '../office-art';
import { TWIP } from '../units';
import { controlsIn, type Group, groupsIn, plainText } from './groups';

/** The shapes in a `\shp` or a `\shpgrp`. Those of a group share its place. */
export function readShapes(shape: Group, readBox: (text: Group) => Block[]): Shape[] {
  const [instructions] = groupsIn(shape, 'shpinst');
  const controls = controlsIn(instructions);
  const properties = propertiesOf(instructions);
  const extent = (from: string, to: string, axis: string, relation: string): Extent => ({
    start: (controls.get(from) ?? 0) * TWIP,
    length: ((controls.get(to) ?? 0) - (controls.get(from) ?? 0)) * TWIP,
    fromPage: properties.has(relation) ? properties.get(relation) === 1 : controls.has(`shpb${axis}page`),
  });
  const placement = {
    x: extent('shpleft', 'shpright', 'x', 'posrelh'),
    y: extent('shptop', 'shpbottom', 'y', 'posrelv'),
    behindText: controls.get('shpfblwtxt') === 1 || properties.get('fBehindDocument') === 1,
    hidden: properties.get('fHidden') === 1,
  };
  return ungroup(shape).map((each) => ({
    ...placement,
    fill: fillOf(each),
    blocks: groupsIn(groupsIn(each, 'shpinst')[0], 'shptxt').flatMap(readBox),
  }));
}

function ungroup(shape: Group): Group[] {
  const members = groupsIn(groupsIn(shape, 'shpinst')[0]).filter(({ name }) => name === 'shp' || name === 'shpgrp');
  return members.length > 0 ? members.flatMap(ungroup) : [shape];
}

export function fillOf(shape: Group): Fill | undefined {
  const properties = propertiesOf(groupsIn(shape, 'shpinst')[0]);
  return shapeFill({
    isPicture: properties.has('pib'),
    isFilled: properties.get('fFilled') !== 0,
    fillType: properties.get('fillType'),
    fillColor: properties.get('fillColor'),
    fillOpacity: properties.get('fillOpacity'),
  });
}

/** Each is written as `{\sp{\sn name}{\sv value}}`. A value that holds a picture is not read. */
function propertiesOf(instructions: Group | undefined): Map<string, number> {
  return new Map(
    groupsIn(instructions, 'sp').map((property) => {
      const value = groupsIn(property, 'sv')[0]?.items.find((item) => typeof item === 'string');
      return [plainText(groupsIn(property, 'sn')[0]).trim(), Number(value)];
    }),
  );
}
