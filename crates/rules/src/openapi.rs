//! The OpenAPI schemas of the types that write their own JSON.

use std::borrow::Cow;

use utoipa::{
    PartialSchema, ToSchema,
    openapi::{ArrayBuilder, ObjectBuilder, RefOr, Schema, Type},
};

use crate::{Dice, Seat, Seats};

fn counted_from_one() -> ObjectBuilder {
    ObjectBuilder::new()
        .schema_type(Type::Integer)
        .minimum(Some(1))
}

impl PartialSchema for Seat {
    fn schema() -> RefOr<Schema> {
        counted_from_one()
            .description(Some("A place in the round's players, from 1."))
            .into()
    }
}

impl PartialSchema for Seats {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new().items(Seat::schema()).into()
    }
}

impl PartialSchema for Dice {
    fn schema() -> RefOr<Schema> {
        ArrayBuilder::new()
            .items(counted_from_one().maximum(Some(6)))
            .into()
    }
}

// In the document, a `Seat` is a whole place at a table.
impl ToSchema for Seat {
    fn name() -> Cow<'static, str> {
        "SeatNumber".into()
    }
}

impl ToSchema for Seats {
    fn name() -> Cow<'static, str> {
        "SeatNumbers".into()
    }
}

impl ToSchema for Dice {}
