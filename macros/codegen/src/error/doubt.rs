//! The ways in which a map file can mean two things. The map reader has the rule for each.

/// Declares the doubts, in groups that share the name by which `allow` turns them off.
macro_rules! doubts {
    ($($name:literal: $($doubt:ident),+;)+) => {
        #[derive(Clone, Copy)]
        pub(crate) enum Doubt {
            $($($doubt,)+)+
        }

        impl Doubt {
            pub(crate) const NAMES: &[&str] = &[$($name),+];

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $($(Self::$doubt)|+ => $name,)+
                }
            }
        }
    };
}

doubts! {
    "comment": CommentLikeARow, RowAfterBracket, UnclosedBracket;
    "title": Title;
    "number": Number, RowLikeASize, SizeLikeARow;
    "empty_row": EmptyRow;
    "indentation": Indentation, LeadingTabs;
    "divider": DividingComment, DividingBlank;
    "labels": LabelsAcross, LabelsDown, LabelsBothWays, QuotedRow;
    "separator": Separator;
}
