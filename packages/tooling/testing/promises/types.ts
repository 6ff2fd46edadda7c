// Spells types out as one line for each field and each member of a union, so that to add one is to add a line.
import ts from 'typescript';
import { inRoot } from '../../build/paths.ts';

/** Each of these is spelled out once, under the export of `housedice` that has its name. */
const NAMED = ['Event', 'Move', 'Problem', 'Reason', 'View'];
/** The fields that tell the members of a union apart. */
const TAGS = ['type', 'code', 'ok', 'kind'];
/** These change between releases, so no export may lead to one. */
const INSIDES = /^(Program|Rules|State|Referee|Position)$/;

export function readTypes(files: string[]) {
  const { config } = ts.readConfigFile(inRoot('tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, inRoot());
  const program = ts.createProgram(files, options);
  const checker = program.getTypeChecker();
  const text = (type: ts.Type) => checker.typeToString(type);
  const membersOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);
  const isOurs = (symbol?: ts.Symbol) =>
    !symbol?.declarations?.[0]?.getSourceFile().fileName.includes('/node_modules/');
  const isObject = (type: ts.Type) =>
    !!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection));

  function* fields(type: ts.Type, path: string, within: ts.Type[]): Generator<string> {
    for (const field of checker.getPropertiesOfType(type)) {
      const mark = field.flags & ts.SymbolFlags.Optional ? '?' : '';
      const own = checker.getTypeOfSymbol(field);
      yield* spell(own, `${path}.${field.name}${mark}`, within, !!mark);
    }
    for (const { type: value } of checker.getIndexInfosOfType(type))
      yield* spell(value, `${path}.*`, within);
  }

  /** What all members have is said once, and the rest under each member's tag: `Move{roll}.faces`. */
  function* union(members: ts.Type[], path: string, within: ts.Type[]): Generator<string> {
    const tag = TAGS.find((name) => members.every((each) => each.getProperty(name)));
    const spelled = members.map((each) => [...shape(each, path, within)]);
    for (const [at, lines] of spelled.entries())
      for (const line of lines)
        if (
          !tag ||
          line.startsWith(`${path}.${tag}:`) ||
          spelled.every((all) => all.includes(line))
        )
          yield line;
        else
          for (const value of membersOf(checker.getTypeOfSymbol(members[at].getProperty(tag))))
            yield `${path}{${text(value).replaceAll('"', '')}}${line.slice(path.length)}`;
  }

  function* shape(type: ts.Type, path: string, within: ts.Type[]): Generator<string> {
    const given = checker.getTypeArguments(type as ts.TypeReference) ?? [];
    const [call] = type.getCallSignatures();
    const brand = type.getProperties().find(({ name }) => name.startsWith('__@insides'));
    if (brand) yield `${path}: opaque ${text(checker.getTypeOfSymbol(brand))}`;
    else if (INSIDES.test(type.symbol?.name))
      throw new Error(`${path} shows the insides of ${type.symbol.name}.`);
    else if (checker.isArrayType(type)) yield* spell(given[0], `${path}[]`, within);
    else if (checker.isTupleType(type))
      for (const [at, item] of given.entries()) yield* spell(item, `${path}[${at}]`, within);
    else if (call) {
      for (const [at, parameter] of call.parameters.entries()) {
        const optional = checker.isOptionalParameter(parameter.valueDeclaration as never);
        const place = `${path}(${at}${optional ? '?' : ''})`;
        yield* spell(checker.getTypeOfSymbol(parameter), place, within, optional);
      }
      yield* spell(call.getReturnType(), `${path}()`, within);
    } else if (isOurs(type.symbol) || type.symbol.name === '__type')
      yield* fields(type, path, within);
    else {
      yield `${path}: ${type.symbol.name}`;
      for (const [at, item] of given.entries())
        if (type.symbol.name !== 'Uint8Array') yield* spell(item, `${path}<${at}>`, within);
    }
  }

  function* spell(
    type: ts.Type,
    path: string,
    within: ts.Type[] = [],
    optional = false,
  ): Generator<string> {
    const members = membersOf(type).filter((each) => !optional || text(each) !== 'undefined');
    let objects = members.filter(isObject);
    for (const member of members.filter((each) => !isObject(each))) {
      yield `${path}: ${text(member)}`;
      // A string may be narrowed to some strings without breaking a promise.
      if (member.isLiteral()) yield `${path}: ${text(checker.getBaseTypeOfLiteralType(member))}`;
    }
    for (const [named, name] of within.length ? names : []) {
      if (!membersOf(named).every((each) => objects.includes(each))) continue;
      objects = objects.filter((each) => !membersOf(named).includes(each));
      yield `${path}: ${name}`;
    }
    if (objects.some((each) => within.includes(each))) yield `${path}: as above`;
    else if (objects.length > 1) yield* union(objects, path, [...within, ...objects]);
    else if (objects[0]) yield* shape(objects[0], path, [...within, ...objects]);
  }

  const exportsOf = (file: string) =>
    checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .map((symbol) => {
        const own = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
        const kind =
          own.flags & ts.SymbolFlags.Class
            ? 'class'
            : own.flags & ts.SymbolFlags.Value
              ? 'value'
              : 'type';
        const type =
          kind === 'value' ? checker.getTypeOfSymbol(own) : checker.getDeclaredTypeOfSymbol(own);
        return { name: symbol.name, kind, type };
      });

  const names = exportsOf(files[0])
    .filter(({ name }) => NAMED.includes(name))
    .map(({ type, name }) => [type, name] as const);

  /** The lines of a module. Of a class, only the properties that `promised` names are public. */
  return function* linesOf(file: string, promised?: (name: string) => string[]): Generator<string> {
    for (const { name, kind, type } of exportsOf(file)) {
      yield `${name} is a ${kind}`;
      if (kind !== 'class') yield* spell(type, name);
      else
        for (const property of promised(name)) {
          const field = type.getProperty(property);
          if (field)
            yield* spell(checker.getTypeOfSymbol(field), `${name}.${property}`, [type], true);
        }
    }
  };
}
