//! The ways in which a map file can mean two things. The map reader has the rule for each.

#[derive(Clone, Copy)]
pub(crate) enum Doubt {
    CommentLikeARow,
    RowAfterBracket,
    UnclosedBracket,
    Title,
    Number,
    EmptyRow,
    Indentation,
    DividingComment,
    DividingBlank,
    Labels(Labels),
}

/// What could be labels, and not squares.
#[derive(Clone, Copy)]
pub(crate) enum Labels {
    FirstRow,
    FirstColumn,
    RowAndColumn,
    /// A line above the rows, whose cells alone are in quotation marks.
    QuotedLine,
}

impl Doubt {
    /// Every name that `allow` takes.
    pub(crate) const NAMES: [&str; 7] =
        ["comment", "title", "number", "empty_row", "indentation", "divider", "labels"];

    /// The name that turns this doubt off. Doubts of one kind share a name.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::CommentLikeARow | Self::RowAfterBracket | Self::UnclosedBracket => "comment",
            Self::Title => "title",
            Self::Number => "number",
            Self::EmptyRow => "empty_row",
            Self::Indentation => "indentation",
            Self::DividingComment | Self::DividingBlank => "divider",
            Self::Labels(_) => "labels",
        }
    }
}
