//! Says in a player's words why a server's certificate was refused.

use std::{error::Error, io, iter};

use rustls::CertificateError::{
    Expired, ExpiredContext, NotValidForName, NotValidForNameContext, NotValidYet, NotValidYetContext,
    UnknownIssuer,
};

/// `None` if `cause` is not about a certificate.
pub(crate) fn refusal(cause: &(dyn Error + 'static)) -> Option<&'static str> {
    // An I/O error does not count the one that it wraps among its sources.
    let layers =
        iter::successors(Some(cause), |error| Some(error.downcast_ref::<io::Error>()?.get_ref()? as _));
    let rustls::Error::InvalidCertificate(why) = layers.last()?.downcast_ref()? else { return None };
    Some(match why {
        UnknownIssuer => "nobody that this device trusts has signed it",
        NotValidForName | NotValidForNameContext { .. } => "it is for another address",
        Expired | ExpiredContext { .. } | NotValidYet | NotValidYetContext { .. } => {
            "it is out of date, or this device's clock is wrong"
        }
        _ => "this device does not trust it",
    })
}
