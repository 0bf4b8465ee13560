import { ApiObject, type Link, type Members, type Property } from "../api/object";
import { ExcelError, lacking } from "../errors";
import {
  type Action,
  ActionType,
  type ArgumentInfo,
  type ObjectPath,
  PathType,
  type Request,
  memberName,
  wireName,
} from "./wire";

/** Where a batch's object paths begin. */
export interface Roots {
  workbook: ApiObject;
  services: Record<string, ApiObject>;
  /** The ranges that the client has asked to keep from one batch to the next. */
  references: Map<string, ApiObject>;
}

let referencesMade = 0;

/** Carries out the actions of one batch on the object model. */
export class Interpreter {
  /** The member in use, such as `Range.values`, for an error to name. */
  location = "";
  private readonly objects = new Map<number, ApiObject | null>();
  private readonly kept = new Map<ApiObject, string>();

  constructor(
    private readonly request: Request,
    private readonly roots: Roots,
  ) {}

  /** Gives the action's result, or undefined if it has none. */
  perform(action: Action): unknown {
    if (action.ActionType === ActionType.trace) return null;
    const object = this.resolve(action.ObjectPathId);
    if (!object) return null;
    switch (action.ActionType) {
      case ActionType.instantiate:
        return this.identity(object);
      case ActionType.query:
        return this.load(object, action.QueryInfo ?? {});
      case ActionType.call:
        return this.call(object, action.Name, action.ArgumentInfo);
      case ActionType.set: {
        const member = this.member(object, action.Name);
        if (!("set" in member) || !member.set) throw lacking(`a setter for ${this.location}`);
        return member.set(action.ArgumentInfo?.Arguments?.[0]);
      }
      default:
        throw lacking(`actions of type ${action.ActionType}`);
    }
  }

  /** Sets `location` to the member that the action is about to use. */
  aimAt({ ActionType: type, Name, ObjectPathId }: Action): void {
    const path = this.request.ObjectPaths[ObjectPathId];
    const [owner, name] =
      type === ActionType.instantiate ? [path.ParentObjectPathId, path.Name] : [path?.Id, Name];
    const className = (owner && this.resolve(owner)?.className) || "Workbook";
    this.location = `${className}.${memberName(name) || "load"}`;
  }

  private member(object: ApiObject, name: string): Members[string] {
    this.location = `${object.className}.${memberName(name)}`;
    if (!Object.hasOwn(object.members, memberName(name))) throw lacking(this.location);
    return object.members[memberName(name)];
  }

  private call(
    object: ApiObject,
    name: string,
    { Arguments = [], ReferencedObjectPathIds }: ArgumentInfo = {},
  ): unknown {
    if (name === "_RemoveReference") return void this.roots.references.delete(String(Arguments[0]));
    if (name === "_KeepReference") {
      const id = `${object.className}!${++referencesMade}`;
      this.kept.set(object, id);
      return void this.roots.references.set(id, object);
    }
    const values = Arguments.map((value, index) => {
      const path = ReferencedObjectPathIds?.[index];
      return (path ? this.resolve(path) : value) ?? undefined;
    });
    const method = this.member(object, name);
    if (typeof method !== "function") throw lacking(`the method ${this.location}`);
    return method(...values);
  }

  private resolve(id: number): ApiObject | null {
    if (!this.objects.has(id)) this.objects.set(id, this.follow(this.request.ObjectPaths[id]));
    return this.objects.get(id)!;
  }

  private follow({ ObjectPathType, Name, ParentObjectPathId, ArgumentInfo }: ObjectPath): ApiObject | null {
    if (ObjectPathType === PathType.workbook) return this.roots.workbook;
    if (ObjectPathType === PathType.service) {
      if (!this.roots.services[Name]) throw lacking(`the service ${Name}`);
      return this.roots.services[Name];
    }
    if (ObjectPathType === PathType.reference) {
      if (!this.roots.references.has(Name))
        throw new ExcelError("InvalidObjectPath", "The object was released.");
      return this.roots.references.get(Name)!;
    }
    const parent = this.resolve(ParentObjectPathId!);
    if (!parent) return null;
    if (ObjectPathType === PathType.property) return (this.member(parent, Name) as Link).object();
    return this.call(
      parent,
      ObjectPathType === PathType.indexer ? "getItem" : Name,
      ArgumentInfo,
    ) as ApiObject | null;
  }

  private identity(object: ApiObject): Record<string, unknown> {
    return { ...object.traits.identity?.(), _ReferenceId: this.kept.get(object) };
  }

  private load(
    object: ApiObject,
    { Select = [], Expand = [], Skip = 0, Top = Infinity }: NonNullable<Action["QueryInfo"]>,
  ): object {
    const paths = [...(Select.length > 0 ? Select : ["*"]), ...Expand];
    const { items } = object.traits;
    if (!items) return this.describe(object, paths);
    return {
      _Items: items()
        .slice(Skip, Skip + Top)
        .map((item) => this.describe(item, paths)),
    };
  }

  /** The values of `paths`, such as `format/fill/color`, as nested objects. */
  private describe(object: ApiObject, paths: string[]): object {
    const wanted = new Map<string, string[]>();
    const scalars = Object.keys(object.members).filter((name) => "get" in object.members[name]);
    for (const path of paths.flatMap((each) => (each === "*" || each === "$all" ? scalars : each))) {
      const [name, ...rest] = path.split(/[/.]/);
      wanted.set(name, [...(wanted.get(name) ?? []), rest.join("/") || "*"]);
    }
    const result = this.identity(object);
    for (const [name, Select] of wanted) {
      if (name === "isNullObject") continue;
      const member = this.member(object, name);
      const child = "object" in member ? member.object() : undefined;
      result[wireName(name)] =
        child === undefined ? (member as Property).get() : child && this.load(child, { Select });
    }
    return result;
  }
}
