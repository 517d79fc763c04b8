//! Where the key may be sent.

use super::SiteError;

const SITE: &str = "https://letslogic.com/api/v1";
const THIS_MACHINE: [&str; 3] = ["localhost", "127.0.0.1", "[::1]"];

/// The base of the API. It is HTTPS, or on this machine.
#[derive(Clone)]
pub(crate) struct Address(String);

impl Address {
    /// The site's own, unless another is given.
    pub(crate) fn new(other: Option<&str>) -> Result<Self, SiteError> {
        let base = other.map(str::trim).filter(|base| !base.is_empty()).unwrap_or(SITE);
        let address = Self(base.trim_end_matches('/').to_owned());
        match base.to_ascii_lowercase().split_once("://") {
            Some(("https", _)) => Ok(address),
            Some(("http", rest)) if is_this_machine(rest) => address.unless_proxied(),
            _ => Err(SiteError::UnsafeAddress),
        }
    }

    /// `LETSLOGIC_URL` replaces the site's.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn of_environment() -> Result<Self, SiteError> {
        let other = std::env::var_os("LETSLOGIC_URL");
        Self::new(other.as_ref().map(|other| other.to_string_lossy()).as_deref())
    }

    pub(super) fn join(&self, route: &str) -> String {
        format!("{}/{route}", self.0)
    }

    fn unless_proxied(self) -> Result<Self, SiteError> {
        #[cfg(not(target_family = "wasm"))]
        if let (Some(proxy), Ok(uri)) = (ureq::Proxy::try_from_env(), self.0.parse())
            && !proxy.is_no_proxy(&uri)
        {
            return Err(SiteError::Proxied);
        }
        Ok(self)
    }
}

/// Only a port may follow the name: `localhost@example.org` and `localhost.example.org` are elsewhere.
fn is_this_machine(after_scheme: &str) -> bool {
    let host_and_port = after_scheme.split('/').next().unwrap_or_default();
    let is_port =
        |rest: &str| rest.strip_prefix(':').is_some_and(|port| port.parse::<u16>().is_ok());
    THIS_MACHINE
        .iter()
        .filter_map(|host| host_and_port.strip_prefix(host))
        .any(|rest| rest.is_empty() || is_port(rest))
}
