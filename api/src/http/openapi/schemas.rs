//! Reduces the generated schemas to what every client generator decodes: named plain objects, with
//! no `allOf`, `oneOf`, `null` branch, default or closed set of values.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

use super::{referred, values_mut};

type Schemas = Map<String, Value>;

pub fn simplify(document: &mut Value) {
    let generated = document["components"]["schemas"].as_object().cloned().unwrap_or_default();
    for schema in values_mut(&mut document["components"]["schemas"]) {
        // A newtype over a struct is a copy of it, rather than an alias.
        if let Some(original) = referred(schema).and_then(|name| generated.get(name)) {
            *schema = overlaid(original, schema);
        }
        simplify_one(schema, &generated);
    }
    simplify_within(&mut document["paths"], &generated);
    drop_unused(document);
}

fn simplify_within(part: &mut Value, all: &Schemas) {
    match part {
        Value::Object(fields) => fields.iter_mut().for_each(|(key, value)| match key.as_str() {
            "schema" => simplify_one(value, all),
            "example" => {}
            _ => simplify_within(value, all),
        }),
        Value::Array(items) => items.iter_mut().for_each(|item| simplify_within(item, all)),
        _ => {}
    }
}

fn simplify_one(schema: &mut Value, all: &Schemas) {
    let Some(fields) = schema.as_object_mut() else { return };
    if let Some(Value::Array(branches)) = fields.remove("oneOf") {
        let mut real = branches.iter().filter(|branch| branch["type"] != "null");
        let (Some(only), None) = (real.next(), real.next()) else {
            panic!("a schema has a real `oneOf`; use a tagged enum: {branches:?}")
        };
        *schema = overlaid(schema, only);
        return simplify_one(schema, all);
    }
    if let Some(Value::Array(parts)) = fields.remove("allOf") {
        merge(fields, &parts, all);
    }
    if let Some(Value::Array(types)) = fields.get("type") {
        let real = types.iter().find(|name| *name != "null").cloned().unwrap_or_default();
        fields.insert("type".into(), real);
    }
    if let Some(Value::Array(known)) = fields.remove("enum") {
        fields.entry("examples").or_insert_with(|| json!([known.first()]));
    }
    // Replies may gain fields, so no object is closed.
    fields.retain(|key, value| key != "additionalProperties" || value.is_object());
    // Generators would copy a default into each app, which would send it after it had changed.
    if let Some(default @ (Value::Number(_) | Value::String(_))) = fields.remove("default") {
        let prose = fields.get("description").and_then(Value::as_str).unwrap_or_default();
        let prose = format!("{default} by default. {prose}").replace('"', "`");
        fields.insert("description".into(), prose.trim_end().into());
        fields.entry("examples").or_insert_with(|| json!([default]));
    }
    if let Some(prose) = fields.get_mut("description") {
        *prose = prose.as_str().unwrap_or_default().replace('\n', " ").into();
    }
    fields
        .get_mut("properties")
        .into_iter()
        .flat_map(values_mut)
        .for_each(|it| simplify_one(it, all));
    for key in ["items", "additionalProperties"] {
        fields.get_mut(key).into_iter().for_each(|inner| simplify_one(inner, all));
    }
    if let Some(target) = referred(schema).and_then(|name| all.get(name)) {
        let mut target = target.clone();
        if target.get("type").is_some_and(|name| name != "object") {
            simplify_one(&mut target, all);
            *schema = inlined(&target, schema);
        }
    }
}

/// Makes one object of the parts that `flatten` leaves.
fn merge(whole: &mut Schemas, parts: &[Value], all: &Schemas) {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for part in parts {
        let mut part = referred(part).and_then(|name| all.get(name)).unwrap_or(part).clone();
        simplify_one(&mut part, all);
        properties.extend(part["properties"].as_object().cloned().unwrap_or_default());
        required.extend(part["required"].as_array().cloned().unwrap_or_default());
    }
    whole.insert("type".into(), "object".into());
    whole.insert("properties".into(), properties.into());
    whole.insert("required".into(), required.into());
}

/// A named string or number in place of its reference. The list of known values is kept.
fn inlined(target: &Value, reference: &Value) -> Value {
    let mut schema = overlaid(target, reference);
    if let (Some(general), Some(own)) =
        (target["description"].as_str(), reference["description"].as_str())
        && let Some(start) = general.find("Known values")
    {
        schema["description"] = format!("{own} {}", &general[start..]).into();
    }
    schema
}

fn overlaid(base: &Value, over: &Value) -> Value {
    let mut fields = base.as_object().cloned().unwrap_or_default();
    let keeps_reference = fields.get("type").is_none() && fields.get("allOf").is_none();
    let over = over.as_object().cloned().unwrap_or_default();
    fields.extend(over.into_iter().filter(|(key, _)| key != "$ref" || keeps_reference));
    fields.into()
}

fn drop_unused(document: &mut Value) {
    fn visit(part: &Value, all: &Value, used: &mut BTreeSet<String>) {
        if let Some(name) = referred(part).filter(|name| used.insert((*name).into())) {
            assert!(all.get(name).is_some(), "the schema {name} is referred to but not registered");
            visit(&all[name], all, used);
        }
        match part {
            Value::Object(fields) => fields.values().for_each(|inner| visit(inner, all, used)),
            Value::Array(items) => items.iter().for_each(|inner| visit(inner, all, used)),
            _ => {}
        }
    }
    let mut used = BTreeSet::new();
    visit(&document["paths"], &document["components"]["schemas"], &mut used);
    if let Some(schemas) = document["components"]["schemas"].as_object_mut() {
        schemas.retain(|name, _| used.contains(name));
    }
}
