//! The flags that ask for phones.

use crate::pad;
use crate::play::raid::phones::Listen;

#[derive(clap::Args)]
pub(super) struct Phones {
    /// Have people give their orders on their phones, over unencrypted http on your own network
    #[arg(long)]
    phones: bool,

    /// The same, on this address; port 0 takes any free port [default: one private address of this computer]
    #[arg(long, value_name = "ADDRESS[:PORT]", value_parser = pad::parse_listen)]
    listen: Option<Listen>,
}

impl Phones {
    /// `None` unless phones are asked for.
    pub(super) fn listen(&self) -> anyhow::Result<Option<Listen>> {
        self.listen.map_or(Ok(()), pad::check)?;
        Ok(self.listen.or(self.phones.then(Listen::default)))
    }
}
